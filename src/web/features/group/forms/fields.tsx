import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { PersonId } from "../../../../ledger/ledger.js";
import type { PersonView } from "../../../../ledger/views.js";
import type { Rules } from "../../../../rules/settings.js";
import { shownName } from "../../../../text/player.js";
import { rulesName } from "../../../../text/rules-title.js";
import { say } from "../../../../text/say.js";
import { Button } from "../../../ui/controls/Button.js";
import { Dialog } from "../../../ui/controls/Dialog.js";
import { revealInvalid } from "../../../ui/controls/reveal-invalid.js";
import { RulesEditor } from "../../../ui/rules/RulesEditor.js";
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

interface RulesFieldProps {
  rules: Rules;
  onChange: (rules: Rules) => void;
}

/** The rules by name, with their editor a tap away. */
export function RulesField({ rules, onChange }: RulesFieldProps): VNode {
  const [isEditing, setEditing] = useState(false);
  return (
    <div class="row spread">
      <span>{say("group.rules.line", { rules: rulesName(rules) })}</span>
      <Button onClick={() => setEditing(true)}>{say("group.rules.changeButton")}</Button>
      {isEditing && (
        <Dialog title={say("group.rules.title")} onClose={() => setEditing(false)}>
          <RulesEditor rules={rules} onChange={onChange} />
          <Button look="primary group-done" onClick={() => revealInvalid() || setEditing(false)}>
            {say("group.rules.doneButton")}
          </Button>
        </Dialog>
      )}
    </div>
  );
}
