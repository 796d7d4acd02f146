import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { PersonId } from "../../../../ledger/ledger.js";
import type { PersonView } from "../../../../ledger/views.js";
import { formerPlayerName } from "../../../../record/default-names.js";
import { shownName, translatedName } from "../../../../text/player.js";
import { say } from "../../../../text/say.js";
import { ask } from "../../../ui/controls/ask.js";
import { Button } from "../../../ui/controls/Button.js";
import { Dialog } from "../../../ui/controls/Dialog.js";
import { TextField } from "../../../ui/controls/TextField.js";
import { AddPeople } from "../forms/AddPeople.js";
import { Form, tryChange } from "../forms/Form.js";
import { type GroupSession, type InGroup, useLatest } from "../session.js";

/** Asks first, and tells whether the name is gone. */
async function erase(group: GroupSession, { id, name, changes }: PersonView): Promise<boolean> {
  const agreed = await ask({
    title: say("organise.erase.title", { name: shownName(name) }),
    text: say("organise.erase.text", { standIn: shownName(formerPlayerName(id)) }),
    yes: say("organise.erase.yesButton"),
    no: say("group.cancelButton"),
    forGood: true,
  });
  if (!agreed) return false;
  await group.change("POST api/group/people/:person/erase", {
    person: id,
    body: { seen: changes },
  });
  return true;
}

function PersonDialog({
  group,
  person,
  onClose,
}: InGroup & { person: PersonView; onClose: () => void }): VNode {
  const others = group.roster.filter(({ id }) => id !== person.id);
  const [name, setName] = useState(translatedName(person.name));
  const [into, setInto] = useState<PersonId>(0);
  const rivals = useLatest(group, "GET api/group/people/:person/rivals", { person: person.id });
  const isRival = rivals?.people.includes(into);
  // As the dialog opened. Once it has told of somebody else's change, it follows the group.
  const [opened, setOpened] = useState<PersonView | null>(person);
  const { id, changes: seen } = opened ?? person;
  const send = (change: Promise<unknown>): Promise<void> =>
    change.then(onClose, (error) => {
      setOpened(null);
      throw error;
    });
  return (
    <Dialog title={shownName(person.name)} onClose={onClose}>
      <Form
        button={say("organise.renameButton")}
        look=""
        unavailable={name === translatedName(person.name)}
        onSubmit={() =>
          send(group.change("PATCH api/group/people/:person", { person: id, body: { name, seen } }))
        }
      >
        <TextField required label={say("organise.personName")} value={name} onChange={setName} />
      </Form>
      {others.length > 0 && (
        <Form
          button={say("organise.mergeButton")}
          look=""
          unavailable={isRival || !others.some((other) => other.id === into)}
          onSubmit={() =>
            send(
              group.change("POST api/group/people/:person/merge", {
                person: id,
                body: { into, seen },
              }),
            )
          }
        >
          <label class="field">
            <span class="label">{say("organise.mergeLabel")}</span>
            <select value={into} onChange={(event) => setInto(Number(event.currentTarget.value))}>
              <option value={0}>–</option>
              {others.map((other) => (
                <option key={other.id} value={other.id}>
                  {shownName(other.name)}
                </option>
              ))}
            </select>
          </label>
          {isRival && (
            <p class="error" role="alert">
              {say("groupRefusal.plain.played-together")}
            </p>
          )}
        </Form>
      )}
      <Form
        button={say("organise.removeButton")}
        look=""
        onSubmit={() =>
          send(group.change("DELETE api/group/people/:person", { person: id, body: { seen } }))
        }
      >
        <p class="soft">{say("organise.undoNote")}</p>
      </Form>
      <Form
        button={say("organise.erase.button")}
        look="danger"
        onSubmit={async () => (await erase(group, person)) && onClose()}
      />
    </Dialog>
  );
}

/** Someone who was removed or merged, with the way back. */
function GoneLine({ group, person }: InGroup & { person: PersonView }): VNode {
  const { id, mergedInto, changes: seen } = person;
  const name = shownName(person.name);
  const restore = (): unknown =>
    tryChange(() =>
      group.change("POST api/group/people/:person/restore", { person: id, body: { seen } }),
    );
  return (
    <div class="row spread">
      <span>
        {mergedInto === undefined
          ? say("organise.removed", { name })
          : say("organise.merged", { name, other: shownName(group.nameOf(mergedInto)) })}
      </span>
      <div class="row">
        <Button look="quiet" onClick={restore}>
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
        <PersonDialog group={group} person={editing} onClose={() => setChosen(undefined)} />
      )}
    </section>
  );
}
