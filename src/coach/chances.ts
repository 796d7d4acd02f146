import { ALL_ROLLS, type DiceCount } from "../rules/box/dice.js";
import { fittingRolls } from "../rules/box/moves.js";
import { setOf } from "../rules/box/tiles.js";
import { legalDice } from "../rules/game.js";
import type { Game } from "../rules/state.js";
import { analyseTurn, type MatchOdds, matchOdds } from "../solver/analysis.js";
import type { Goal } from "../solver/goal.js";
import { rankChoices } from "./choices.js";

/** How things stand for the player to act, without saying what to do. */
export interface Chances {
  /** For each number of dice that may be rolled now. None while a roll waits for tiles. */
  readonly deadRoll: readonly { readonly dice: DiceCount; readonly chance: number }[];
  /** Of shutting the box in this turn, with best play for the goal. */
  readonly shut: number;
  /** Null for a player alone. */
  readonly odds: MatchOdds | null;
}

/** The chances in a match that is not over. */
export function chancesFor(game: Game, goal: Goal): Chances {
  return {
    deadRoll: legalDice(game).map((dice) => ({
      dice,
      chance: 1 - fittingRolls(game.rules, setOf(game.open), dice) / ALL_ROLLS[dice].length,
    })),
    shut: rankChoices(analyseTurn(game, goal), game)[0].shutChance,
    odds: game.totals.length > 1 ? matchOdds(game) : null,
  };
}
