import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { PersonId } from "../../../../ledger/ledger.js";
import type { PersonView } from "../../../../ledger/views.js";
import { formerPlayerName } from "../../../../record/default-names.js";
import { shownName } from "../../../../text/player.js";
import { say } from "../../../../text/say.js";
import { ask } from "../../../ui/controls/ask.js";
import { Button } from "../../../ui/controls/Button.js";
import { Form } from "../../../ui/controls/Form.js";
import { PersonDialog, type Undo } from "../../../ui/players/PersonDialog.js";
import { AddPeople } from "../people-fields.js";
import { type GroupSession, type InGroup, tryChange, useLatest } from "../session.js";

async function erase(group: GroupSession, { id, name, changes }: PersonView): Promise<void> {
  const agreed = await ask({
    title: say("organise.erase.title", { name: shownName(name) }),
    text: say("organise.erase.text", { standIn: shownName(formerPlayerName(id)) }),
    yes: say("organise.erase.yesButton"),
    forGood: true,
  });
  if (!agreed) return;
  await group.change("POST api/group/people/:person/erase", {
    person: id,
    body: { seen: changes },
  });
}

function restore(group: GroupSession, person: PersonId, seen: number): Promise<unknown> {
  return group.change("POST api/group/people/:person/restore", { person, body: { seen } });
}

function MemberDialog(props: InGroup & { person: PersonView; onClose: () => void }): VNode {
  const { group, person, onClose } = props;
  const rivals = useLatest(group, "GET api/group/people/:person/rivals", { person: person.id });
  // As the dialog opened. Once it has told of somebody else's change, it follows the group.
  const [opened, setOpened] = useState<PersonView | null>(person);
  const { id, name, changes: seen } = opened ?? person;
  function follow(error: Error): never {
    setOpened(null);
    throw error;
  }
  const rename = (body: { name: string; seen: number }): Promise<unknown> =>
    group.change("PATCH api/group/people/:person", { person: id, body });
  const remove = (): Promise<unknown> =>
    group.change("DELETE api/group/people/:person", { person: id, body: { seen } }).catch(follow);

  async function save(to: string, into?: PersonView): Promise<Undo> {
    if (!into) return rename({ name: to, seen }).then(() => () => rename({ name, seen: seen + 1 }));
    const body = { into: into.id, seen };
    await group.change("POST api/group/people/:person/merge", { person: id, body });
    return () => restore(group, id, seen + 1);
  }

  const refusal = { text: say("groupRefusal.plain.played-together"), forbids: true };
  return (
    <PersonDialog
      name={name}
      others={group.roster.filter((other) => other.id !== id)}
      help={say("organise.undoNote")}
      doubtAbout={(other) => (rivals?.people.includes(other.id) ? refusal : undefined)}
      onSave={(to, into) => save(to, into).catch(follow)}
      onClose={onClose}
    >
      <Form button={say("organise.removeButton")} look="" onSubmit={remove} />
      <Form
        button={say("organise.erase.button")}
        look="danger"
        onSubmit={() => erase(group, person)}
      />
    </PersonDialog>
  );
}

/** Someone who was removed or merged, with the way back. */
function GoneLine({ group, person }: InGroup & { person: PersonView }): VNode {
  const { id, mergedInto, changes: seen } = person;
  const name = shownName(person.name);
  return (
    <div class="row spread">
      <span>
        {mergedInto === undefined
          ? say("organise.removed", { name })
          : say("organise.merged", { name, other: shownName(group.nameOf(mergedInto)) })}
      </span>
      <div class="row">
        <Button look="quiet" onClick={() => tryChange(() => restore(group, id, seen))}>
          {say("history.undoButton")}
        </Button>
        {mergedInto === undefined && (
          <Button look="danger" onClick={() => tryChange(() => erase(group, person))}>
            {say("organise.erase.button")}
          </Button>
        )}
      </div>
    </div>
  );
}

export function People({ group }: InGroup): VNode {
  const { roster, view } = group;
  const [chosen, setChosen] = useState<PersonId>();
  const editing = roster.find(({ id }) => id === chosen);
  const gone = view.people.filter((person) => !person.erased && !roster.includes(person));
  // Otherwise the dialog would open again when someone who has gone is brought back.
  if (chosen && !editing) setChosen(undefined);
  return (
    <section class="card stack tight">
      <h2>{say("organise.people", { count: roster.length })}</h2>
      <p class="soft">{say("organise.peopleHelp")}</p>
      <div class="organise-people">
        {roster.map(({ id, name }) => (
          <Button key={id} look="quiet" onClick={() => setChosen(id)}>
            {shownName(name)}
          </Button>
        ))}
      </div>
      <AddPeople group={group} />
      {gone.map((person) => (
        <GoneLine key={person.id} group={group} person={person} />
      ))}
      {editing && (
        <MemberDialog group={group} person={editing} onClose={() => setChosen(undefined)} />
      )}
    </section>
  );
}
