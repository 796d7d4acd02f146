import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Rules } from "../../../rules/settings.js";
import { rulesName } from "../../../text/rules-title.js";
import { say } from "../../../text/say.js";
import { Button } from "../controls/Button.js";
import { Dialog } from "../controls/Dialog.js";
import { revealInvalid } from "../controls/reveal-invalid.js";
import { BoxPicture, EndingPicture } from "./pictures.js";
import { RulesEditor } from "./RulesEditor.js";

interface RulesLineProps {
  rules: Rules;
  onChange: (rules: Rules) => void;
}

/** The rules by picture and name, with their editor a tap away. */
export function RulesLine({ rules, onChange }: RulesLineProps): VNode {
  const [isEditing, setEditing] = useState(false);
  return (
    <div class="row spread">
      <span class="rules-line">
        <span>
          <BoxPicture rules={rules} />
          <EndingPicture rules={rules} />
        </span>
        {say("group.rules.line", { rules: rulesName(rules) })}
      </span>
      <Button onClick={() => setEditing(true)}>{say("group.rules.changeButton")}</Button>
      {isEditing && (
        <Dialog title={say("group.rules.title")} onClose={() => setEditing(false)}>
          <RulesEditor rules={rules} onChange={onChange} />
          <Button look="primary rules-done" onClick={() => revealInvalid() || setEditing(false)}>
            {say("group.rules.doneButton")}
          </Button>
        </Dialog>
      )}
    </div>
  );
}
