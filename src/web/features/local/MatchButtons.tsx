import type { VNode } from "preact";
import { formatOf } from "../../../rules/formats/index.js";
import { say } from "../../../text/say.js";
import { changeGame, isUnderWay, savedGame } from "../../device/local-game/saved-game.js";
import { progressOf } from "../../device/progress.js";
import { Button } from "../../ui/controls/Button.js";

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

export function StopButton(): VNode | null {
  const save = savedGame.value;
  const isMatch = save.record.players.length > 1 || !formatOf(save.record.rules).isOneRound;
  if (!isMatch || !isUnderWay(save)) return null;
  return (
    <Button onClick={() => changeGame(() => ({ stopped: true }))}>{say("game.stopButton")}</Button>
  );
}
