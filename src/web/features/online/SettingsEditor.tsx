import type { VNode } from "preact";
import type { Settings } from "../../../table/state.js";
import { say } from "../../../text/say.js";
import { Choice } from "../../ui/controls/Choice.js";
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

export function SettingsEditor({ settings, onChange }: SettingsEditorProps): VNode {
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
