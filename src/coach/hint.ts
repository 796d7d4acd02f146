import type { Choice, Game } from "../rules/state.js";
import { analyseTurn } from "../solver/analysis.js";
import type { Goal, Unit } from "../solver/goal.js";
import { placeOf, type RatedChoice, rankChoices } from "./choices.js";
import { type Reason, reasonFor } from "./reason.js";

/** What values are measured in. */
export interface Measure {
  /** The goal in effect: alone at the table, `win` is `score`. */
  readonly goal: Goal;
  readonly unit: Unit;
  /** False where the match is too large to solve, and values are estimates. */
  readonly exact: boolean;
}

/** Advice for the player to act, as plain data. */
export interface Hint extends Measure {
  /** Every legal choice, best first: tiles after a roll, dice before one. */
  readonly choices: readonly RatedChoice[];
  /** The place in `choices` of the one that `reason` compares the best with, if there is one. */
  readonly rival: number | null;
  readonly reason: Reason;
}

/**
 * Advice in a match that is not over. The best choice is compared with `instead` if that is an
 * error, and otherwise with the best of those that are.
 */
export function hintFor(game: Game, goal: Goal, instead?: Choice): Hint {
  const analysis = analyseTurn(game, goal);
  const choices = rankChoices(analysis, game);
  const asked = instead ? placeOf(instead, choices) : -1;
  const rival = choices[asked]?.cost > 0 ? asked : choices.findIndex(({ cost }) => cost > 0);
  const hint = { goal: analysis.goal, unit: analysis.unit, exact: analysis.exact, choices };
  if (rival < 0) {
    return { ...hint, rival: null, reason: { kind: choices.length === 1 ? "forced" : "tied" } };
  }
  return { ...hint, rival, reason: reasonFor(analysis, game, choices[0], choices[rival]) };
}
