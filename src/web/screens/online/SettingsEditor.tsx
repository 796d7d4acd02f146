import type { VNode } from "preact";
import type { Settings } from "../../../table/state.js";
import { counted } from "../../../text/words.js";
import { Choice } from "../../parts/controls/Choice.js";
import { RulesEditor } from "../../parts/rules/RulesEditor.js";

export function describeTimer(seconds: number | null): string {
  return seconds
    ? `After ${counted(seconds, "second")}, a computer finishes the turn.`
    : "Everyone takes as long as they like.";
}

const TIMERS = [
  { value: null, label: "None" },
  { value: 30, label: "30 s" },
  { value: 60, label: "1 min" },
  { value: 120, label: "2 min" },
];

interface SettingsEditorProps {
  settings: Settings;
  onChange: (changes: Partial<Settings>) => void;
}

export function SettingsEditor({ settings, onChange }: SettingsEditorProps): VNode {
  return (
    <RulesEditor rules={settings.rules} onChange={(rules) => onChange({ rules })}>
      <Choice
        legend="Turn timer"
        options={TIMERS}
        value={settings.turnSeconds}
        help={describeTimer(settings.turnSeconds)}
        onChange={(turnSeconds) => onChange({ turnSeconds })}
      />
    </RulesEditor>
  );
}
