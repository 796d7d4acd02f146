import { chooseDice, chooseMove } from "../../bots/choose.js";
import type { BotLevel } from "../../rules/players.js";
import type { Game } from "../../rules/state.js";
import type { Move } from "../../table/play.js";
import { secureRandom } from "../random.js";

/** A computer's next step. It sees the position alone, never the seed. */
export default function think({ level, game }: { level: BotLevel; game: Game }): Move {
  return game.roll
    ? { tiles: chooseMove(level, game, secureRandom) }
    : { dice: chooseDice(level, game, secureRandom) };
}
