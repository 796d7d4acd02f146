import type { VNode } from "preact";
import { YOU } from "../../../record/default-names.js";
import type { DiceCount } from "../../../rules/box/dice.js";
import { offeredDice } from "../../../rules/box/moves.js";
import { setOf } from "../../../rules/box/tiles.js";
import { shownName } from "../../../text/player.js";
import { say } from "../../../text/say.js";
import type { Progress } from "../../device/progress.js";
import { Button } from "../controls/Button.js";
import { widthOf } from "./status.js";

/**
 * The longest name that goes on a button, by the number of buttons. A longer one is left to the
 * banner, since a cut label loses its verb in German, or the name's start in Arabic.
 */
const NAME_ROOM: Record<number, number> = { 1: 12, 2: 8 };

interface RollButtonsProps {
  progress: Progress;
  acting: boolean;
  onRoll: (dice: DiceCount) => void;
}

/** The main button. When the dice have passed it names the player, which makes it the hand-over. */
export function RollButtons({ progress, acting, onRoll }: RollButtonsProps): VNode {
  const { game, before, names, lastShut } = progress;
  const unavailable = !acting || game.roll !== null;
  const offered = unavailable ? ([2] as const) : offeredDice(game.rules, setOf(game.open));
  const name = names[game.seat];
  const rollsAgain = lastShut && before.seat === game.seat;
  const nameFits = widthOf(name) <= NAME_ROOM[offered.length];
  const handOver = nameFits && !unavailable && !rollsAgain && names.length > 1 && name !== YOU;
  const label = (dice: DiceCount): string => {
    const values = {
      dice: dice === 1 ? "one" : offered.length === 2 ? "two" : "usual",
      name: shownName(name),
    };
    return say(handOver ? "game.rollForButton" : "game.rollButton", values);
  };
  return (
    <>
      {offered.map((dice) => (
        <Button
          key={dice}
          look="primary"
          keys={`${dice === 1 ? "o" : ""} ${dice === offered.at(-1) ? "r space" : ""}`}
          // The roll before it may be a dead one that has yet to be read.
          destroys
          unavailable={unavailable}
          onClick={() => onRoll(dice)}
        >
          <span>{label(dice)}</span>
        </Button>
      ))}
    </>
  );
}
