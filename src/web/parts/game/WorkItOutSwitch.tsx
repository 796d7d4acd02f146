import type { VNode } from "preact";
import { prefer, preferences } from "../../services/storage/preferences.js";
import { Switch } from "../controls/Switch.js";

export function WorkItOutSwitch(): VNode {
  return (
    <Switch
      label="Let me work it out"
      note="For children learning sums"
      on={preferences.value.workItOut}
      onChange={(workItOut) => prefer({ workItOut })}
    />
  );
}
