import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Person } from "../../../../group/api.js";
import type { PersonId } from "../../../../ledger/ledger.js";
import { shownName } from "../../../../text/player.js";
import { say } from "../../../../text/say.js";
import { Button } from "../../../ui/controls/Button.js";
import { Dialog } from "../../../ui/controls/Dialog.js";
import { AddPeople } from "../forms/AddPeople.js";
import { Form, tryChange } from "../forms/Form.js";
import { TextField } from "../forms/fields.js";
import type { InGroup } from "../session.js";

function PersonDialog({
  group,
  person,
  onClose,
}: InGroup & { person: Person; onClose: () => void }): VNode {
  const others = group.roster.filter(({ id }) => id !== person.id);
  const [name, setName] = useState(person.name);
  const [into, setInto] = useState(0);
  const path = { person: person.id };
  return (
    <Dialog title={shownName(person.name)} onClose={onClose}>
      <Form
        button={say("organise.renameButton")}
        look=""
        onSubmit={() =>
          group.change("PATCH api/group/people/:person", { ...path, body: { name } }).then(onClose)
        }
      >
        <TextField label={say("organise.personName")} value={name} onChange={setName} />
      </Form>
      {others.length > 0 && (
        <Form
          button={say("organise.mergeButton")}
          look=""
          unavailable={into === 0}
          onSubmit={() =>
            group
              .change("POST api/group/people/:person/merge", {
                ...path,
                body: { into: others[into - 1].id },
              })
              .then(onClose)
          }
        >
          <label class="group-field">
            <span class="label">{say("organise.mergeLabel")}</span>
            <select onChange={(event) => setInto(event.currentTarget.selectedIndex)}>
              <option value="">–</option>
              {others.map((other) => (
                <option key={other.id}>{shownName(other.name)}</option>
              ))}
            </select>
          </label>
        </Form>
      )}
      <Form
        button={say("organise.removeButton")}
        look=""
        onSubmit={() => group.change("DELETE api/group/people/:person", path).then(onClose)}
      >
        <p class="soft">{say("organise.undoNote")}</p>
      </Form>
    </Dialog>
  );
}

export function People({ group }: InGroup): VNode {
  const [editing, setEditing] = useState<Person>();
  const gone = group.view.people.filter((person) => !group.roster.includes(person));
  const restore = (person: PersonId): unknown =>
    tryChange(() => group.change("POST api/group/people/:person/restore", { person }));
  return (
    <section class="card stack tight">
      <h2>{say("organise.people", { count: group.roster.length })}</h2>
      <p class="soft">{say("organise.peopleHelp")}</p>
      <div class="group-names">
        {group.roster.map((person) => (
          <Button key={person.id} onClick={() => setEditing(person)}>
            {shownName(person.name)}
          </Button>
        ))}
      </div>
      <AddPeople group={group} />
      {gone.map(({ id, name, mergedInto }) => (
        <div key={id} class="group-line">
          <span>
            {mergedInto === undefined
              ? say("organise.removed", { name: shownName(name) })
              : say("organise.merged", {
                  name: shownName(name),
                  other: shownName(group.nameOf(mergedInto)),
                })}
          </span>
          <Button onClick={() => restore(id)}>{say("history.undoButton")}</Button>
        </div>
      ))}
      {editing && (
        <PersonDialog group={group} person={editing} onClose={() => setEditing(undefined)} />
      )}
    </section>
  );
}
