import type { VNode } from "preact";
import { say } from "../../../text/say.js";
import { prefer, preferences } from "../../services/storage/preferences.js";
import { Switch } from "../controls/Switch.js";

export function WorkItOutSwitch(): VNode {
  return (
    <Switch
      label={say("game.workItOut.label")}
      note={say("game.workItOut.note")}
      on={preferences.value.workItOut}
      onChange={(workItOut) => prefer({ workItOut })}
    />
  );
}
