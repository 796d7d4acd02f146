import type { VNode } from "preact";
import { say } from "../../../text/say.js";
import { savedGame } from "../../device/local-game/saved-game.js";
import { progressOf } from "../../device/progress.js";

/** From a finished game to the group that it counts for. A heat’s main button leads there already. */
export function GroupLink(): VNode | null {
  const { record, group } = savedGame.value;
  if (!group || group.heat || !progressOf(record).game.outcome) return null;
  return (
    <a class="button" href={`#/group/${group.id}`}>
      {say("group.standingsLink")}
    </a>
  );
}
