import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { PersonId } from "../../../ledger/ledger.js";
import type { PersonView } from "../../../ledger/views.js";
import { shownName } from "../../../text/player.js";
import { say } from "../../../text/say.js";
import { Form } from "../../ui/controls/Form.js";
import { nameHolders } from "./joining.js";
import { useNameList } from "./names/NameList.js";
import type { GroupSession, InGroup } from "./session.js";
import "../../ui/controls/choice.css";

export function AddPeople({
  group,
  onAdded,
}: InGroup & { onAdded?: (people: PersonId[]) => void }): VNode {
  const list = useNameList(
    group.view.isClass,
    nameHolders(group.view).map(({ name }) => name),
  );
  const [startsOpen] = useState(group.roster.length < 2);
  async function add(): Promise<void> {
    const { people } = await group.change("POST api/group/people", {
      body: { names: list.names },
    });
    list.clear();
    onAdded?.(people);
  }
  return (
    <details open={startsOpen}>
      <summary>{say("group.people.addFold")}</summary>
      <Form
        button={say("group.people.addButton")}
        look=""
        unavailable={list.isFaulty || list.names.length === 0}
        onSubmit={add}
      >
        {list.field}
      </Form>
    </details>
  );
}

interface PeopleTicksProps {
  legend: string;
  people: readonly PersonView[];
  /** In the order in which they were ticked. */
  ticked: readonly PersonId[];
  onChange: (ticked: PersonId[]) => void;
  /** People can be added to this group below, and are then ticked too. */
  addsTo?: GroupSession;
}

export function PeopleTicks({ legend, people, ticked, onChange, addsTo }: PeopleTicksProps): VNode {
  const tick = (more: PersonId[]): void => onChange([...new Set([...ticked, ...more])]);
  const untick = (id: PersonId): void => onChange(ticked.filter((other) => other !== id));
  return (
    <>
      <fieldset hidden={people.length === 0}>
        <legend>{legend}</legend>
        <div class="options">
          {people.map(({ id, name }) => (
            <label class="option" key={id}>
              <input
                type="checkbox"
                checked={ticked.includes(id)}
                onChange={({ currentTarget }) => (currentTarget.checked ? tick([id]) : untick(id))}
              />
              {shownName(name)}
            </label>
          ))}
        </div>
      </fieldset>
      {addsTo && <AddPeople group={addsTo} onAdded={tick} />}
    </>
  );
}
