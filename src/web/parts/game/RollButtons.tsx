import type { VNode } from "preact";
import type { DiceCount } from "../../../rules/box/dice.js";
import { offeredDice } from "../../../rules/box/moves.js";
import { setOf } from "../../../rules/box/tiles.js";
import { YOU } from "../../../text/narration.js";
import type { Progress } from "../../services/progress.js";
import { CommandButton } from "./CommandButton.js";

interface RollButtonsProps {
  progress: Progress;
  acting: boolean;
  onRoll: (dice: DiceCount) => void;
}

/** The main button. At the start of a turn it names the player, which makes it the hand-over. */
export function RollButtons({ progress, acting, onRoll }: RollButtonsProps): VNode {
  const { game, names, lastShut } = progress;
  const unavailable = !acting || game.roll !== null;
  const offered = unavailable ? ([2] as const) : offeredDice(game.rules, setOf(game.open));
  const name = names[game.seat];
  const handOver = !unavailable && !lastShut && names.length > 1 && name !== YOU;
  const labels = { 1: "Roll one die", 2: offered.length === 2 ? "Roll two dice" : "Roll" };
  return (
    <>
      {offered.map((dice) => (
        <CommandButton
          key={dice}
          look="primary"
          keys={[...(dice === 1 ? ["o"] : []), ...(dice === offered.at(-1) ? ["r", " "] : [])]}
          unavailable={unavailable}
          command={() => onRoll(dice)}
        >
          <span>
            {labels[dice]}
            {handOver && (
              <>
                {" for "}
                <bdi>{name}</bdi>
              </>
            )}
          </span>
        </CommandButton>
      ))}
    </>
  );
}
