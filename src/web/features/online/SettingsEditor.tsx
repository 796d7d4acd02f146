import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Settings } from "../../../table/state.js";
import { rulesTitle } from "../../../text/rules-title.js";
import { say } from "../../../text/say.js";
import { Button } from "../../ui/controls/Button.js";
import { Choice } from "../../ui/controls/Choice.js";
import { Dialog } from "../../ui/controls/Dialog.js";
import { Icon } from "../../ui/controls/Icon.js";
import { revealInvalid } from "../../ui/controls/reveal-invalid.js";
import { RulesEditor } from "../../ui/rules/RulesEditor.js";

export function describeTimer({ turnSeconds: seconds }: Settings): string {
  return seconds ? say("timer.limited", { seconds }) : say("timer.waits");
}

const TIMERS = [
  { value: null, label: say("timer.none") },
  { value: 30, label: say("timer.seconds", { seconds: 30 }) },
  ...[1, 2].map((minutes) => ({ value: minutes * 60, label: say("timer.minutes", { minutes }) })),
];

interface SettingsEditorProps {
  settings: Settings;
  onChange: (changes: Partial<Settings>) => void;
}

function SettingsEditor({ settings, onChange }: SettingsEditorProps): VNode {
  return (
    <RulesEditor rules={settings.rules} onChange={(rules) => onChange({ rules })}>
      <Choice
        legend={say("timer.legend")}
        options={TIMERS}
        value={settings.turnSeconds}
        help={describeTimer(settings)}
        onChange={(turnSeconds) => onChange({ turnSeconds })}
      />
    </RulesEditor>
  );
}

interface ChangeRulesProps {
  settings: Settings;
  /** Says whether they were taken. */
  onSave(settings: Settings): boolean | Promise<boolean>;
}

/** The rules and the timer in one line, on a button that leads to their editor. */
export function ChangeRules({ settings: { rules, turnSeconds }, onSave }: ChangeRulesProps): VNode {
  const [draft, setDraft] = useState<Settings | null>(null);
  const save = async (settings: Settings): Promise<unknown> =>
    (await onSave(settings)) && setDraft(null);
  const timer = turnSeconds && TIMERS.find(({ value }) => value === turnSeconds)?.label;
  return (
    <>
      <Button look="two-lines" onClick={() => setDraft({ rules, turnSeconds })}>
        <span>
          {say("lobby.changeRules")}{" "}
          <small>{[rulesTitle(rules), timer].filter(Boolean).join(" · ")}</small>
        </span>
        <Icon name="forward" />
      </Button>
      {draft && (
        <Dialog title={say("lobby.rulesTitle")} onClose={() => setDraft(null)}>
          <SettingsEditor settings={draft} onChange={(to) => setDraft({ ...draft, ...to })} />
          <Button look="primary big" onClick={() => revealInvalid() || save(draft)}>
            {say("lobby.useRules")}
          </Button>
        </Dialog>
      )}
    </>
  );
}
