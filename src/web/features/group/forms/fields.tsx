import type { VNode } from "preact";
import type { PersonId } from "../../../../ledger/ledger.js";
import type { PersonView } from "../../../../ledger/views.js";
import { shownName } from "../../../../text/player.js";
import "../../../ui/controls/choice.css";

interface PeopleTicksProps {
  legend: string;
  people: readonly PersonView[];
  /** In the order in which they were ticked. */
  ticked: readonly PersonId[];
  onChange: (ticked: PersonId[]) => void;
}

export function PeopleTicks({ legend, people, ticked, onChange }: PeopleTicksProps): VNode {
  return (
    <fieldset>
      <legend>{legend}</legend>
      <div class="options">
        {people.map(({ id, name }) => (
          <label class="option" key={id}>
            <input
              type="checkbox"
              checked={ticked.includes(id)}
              onChange={({ currentTarget }) =>
                onChange(
                  currentTarget.checked ? [...ticked, id] : ticked.filter((other) => other !== id),
                )
              }
            />
            {shownName(name)}
          </label>
        ))}
      </div>
    </fieldset>
  );
}
