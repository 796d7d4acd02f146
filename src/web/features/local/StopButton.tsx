import type { VNode } from "preact";
import { formatOf } from "../../../rules/formats/index.js";
import { say } from "../../../text/say.js";
import { changeGame, isUnderWay, savedGame } from "../../device/local-game/saved-game.js";
import { Button } from "../../ui/controls/Button.js";

export function StopButton(): VNode | null {
  const save = savedGame.value;
  const isMatch = save.record.players.length > 1 || !formatOf(save.record.rules).isOneRound;
  if (!isMatch || !isUnderWay(save)) return null;
  return (
    <Button onClick={() => changeGame(() => ({ stopped: true }))}>{say("game.stopButton")}</Button>
  );
}
