import type { VNode } from "preact";
import { say } from "../../text/say.js";
import { type Preferences, prefer, preferences } from "../device/storage/preferences.js";
import { Choice } from "../ui/controls/Choice.js";
import { Switch } from "../ui/controls/Switch.js";

type Flag = {
  [Name in keyof Preferences]: Preferences[Name] extends boolean ? Name : never;
}[keyof Preferences];

function flag(name: Flag, label: string, note?: string): VNode {
  const on = preferences.value[name];
  return <Switch label={label} note={note} on={on} onChange={(to) => prefer({ [name]: to })} />;
}

const PACES = ["slow", "normal", "fast"] as const;
const THEMES = ["auto", "light", "dark"] as const;

export function Settings(): VNode {
  const { theme, pace } = preferences.value;
  return (
    <details class="menu-part">
      <summary>{say("settings.title")}</summary>
      <div class="stack tight">
        <Choice
          legend={say("settings.theme.legend")}
          value={theme}
          onChange={(to) => prefer({ theme: to })}
          options={THEMES.map((value) => ({ value, label: say(`settings.theme.${value}`) }))}
        />
        <Choice
          legend={say("settings.pace.legend")}
          value={pace}
          onChange={(to) => prefer({ pace: to })}
          options={PACES.map((value) => ({ value, label: say(`settings.pace.${value}`) }))}
        />
        {flag("sound", say("settings.sound"))}
        {flag("showDeadChance", say("settings.showDeadChance"))}
        {flag("showShutChance", say("settings.showShutChance"))}
        {flag("showWinChance", say("settings.showWinChance"))}
        {flag("shortcuts", say("settings.shortcuts"), say("settings.shortcutsNote"))}
      </div>
    </details>
  );
}
