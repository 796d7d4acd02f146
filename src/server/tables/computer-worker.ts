import { chooseDice, chooseMove } from "../../bots/choose.js";
import type { BotLevel } from "../../rules/players.js";
import type { Choice, Game } from "../../rules/state.js";
import { secureRandom } from "../random.js";

/** A computer's next step. It sees the position alone, never the seed. */
export default function think({ level, game }: { level: BotLevel; game: Game }): Choice {
  return game.roll
    ? { tiles: chooseMove(level, game, secureRandom) }
    : { dice: chooseDice(level, game, secureRandom) };
}
