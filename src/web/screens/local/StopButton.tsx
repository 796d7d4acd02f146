import type { VNode } from "preact";
import { Button } from "../../parts/controls/Button.js";
import { changeGame, isUnderWay, savedGame } from "../../services/local-game/saved-game.js";

export function StopButton(): VNode | null {
  const save = savedGame.value;
  const isMatch = save.record.players.length > 1 || save.record.rules.format !== "single";
  if (!isMatch || !isUnderWay(save)) return null;
  return (
    <Button onClick={() => changeGame(() => ({ stopped: true }))}>
      Stop and see the standings
    </Button>
  );
}
