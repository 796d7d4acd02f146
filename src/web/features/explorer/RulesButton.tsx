import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import type { Rules } from "../../../rules/settings.js";
import { say } from "../../../text/say.js";
import { Button } from "../../ui/controls/Button.js";
import { Dialog } from "../../ui/controls/Dialog.js";
import { revealInvalid } from "../../ui/controls/reveal-invalid.js";
import { RulesEditor } from "../../ui/rules/RulesEditor.js";

interface RulesButtonProps {
  rules: Rules;
  onChange: (rules: Rules) => void;
  label?: string;
  children: ComponentChildren;
}

/** Opens the rules for editing. They count once the dialog closes, so half-made ones are not solved. */
export function RulesButton({ rules, onChange, label, children }: RulesButtonProps): VNode {
  const [draft, setDraft] = useState<Rules | null>(null);
  function close(): void {
    if (draft && draft !== rules) onChange(draft);
    setDraft(null);
  }
  return (
    <>
      <Button label={label} onClick={() => setDraft(rules)}>
        {children}
      </Button>
      {draft && (
        <Dialog title={say("explorer.rulesDialogTitle")} onClose={close}>
          <div class="explorer-rules">
            <RulesEditor rules={draft} onChange={setDraft} />
          </div>
          <div class="explorer-done stack">
            <Button look="primary" onClick={() => revealInvalid() || close()}>
              {say("explorer.doneButton")}
            </Button>
          </div>
        </Dialog>
      )}
    </>
  );
}
