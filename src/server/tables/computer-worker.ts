import { choose } from "../../bots/choose.js";
import type { BotLevel } from "../../rules/players.js";
import type { Choice, Game } from "../../rules/state.js";
import { secureRandom } from "../random.js";

/** A computer's next step. It sees the position alone, never the seed. */
export default function think({ level, game }: { level: BotLevel; game: Game }): Choice {
  return choose(level, game, secureRandom);
}
