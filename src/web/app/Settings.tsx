import type { VNode } from "preact";
import { Choice } from "../parts/controls/Choice.js";
import { Switch } from "../parts/controls/Switch.js";
import { WorkItOutSwitch } from "../parts/game/WorkItOutSwitch.js";
import { type Preferences, prefer, preferences } from "../services/storage/preferences.js";

type Flag = {
  [Name in keyof Preferences]: Preferences[Name] extends boolean ? Name : never;
}[keyof Preferences];

function flag(name: Flag, label: string, note?: string): VNode {
  const on = preferences.value[name];
  return <Switch label={label} note={note} on={on} onChange={(to) => prefer({ [name]: to })} />;
}

export function Settings(): VNode {
  const { theme, pace } = preferences.value;
  return (
    <div class="stack tight">
      <h3>Settings</h3>
      <WorkItOutSwitch />
      {flag("showDeadChance", "Show the chance of a dead roll")}
      {flag("showShutChance", "Show the chance to shut the box")}
      {flag("showWinChance", "Show each player’s chance to win")}
      {flag("sound", "Sound")}
      {flag("shortcuts", "Keyboard shortcuts", "Numbers pick tiles, R rolls, U undoes")}
      <Choice<Preferences["pace"]>
        legend="Computer’s pace"
        value={pace}
        onChange={(to) => prefer({ pace: to })}
        options={[
          { value: "slow", label: "Slow" },
          { value: "normal", label: "Steady" },
          { value: "fast", label: "Fast" },
        ]}
      />
      <Choice<Preferences["theme"]>
        legend="Look"
        value={theme}
        onChange={(to) => prefer({ theme: to })}
        options={[
          { value: "auto", label: "As the device" },
          { value: "light", label: "Light" },
          { value: "dark", label: "Dark" },
        ]}
      />
    </div>
  );
}
