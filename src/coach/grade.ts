import { layoutOf } from "../rules/box/layouts.js";
import { offeredDice } from "../rules/box/moves.js";
import { setOf } from "../rules/box/tiles.js";
import type { Game } from "../rules/state.js";
import { planFor } from "../solver/turn-plan.js";
import type { Hint, Measure } from "./hint.js";

/** The verdict on a decision. `forced` and `tied` ones earn neither praise nor blame. */
export type Grade = "forced" | "tied" | "best" | "slip" | "mistake" | "blunder";

export function isUnforced(grade: Grade): boolean {
  return grade !== "forced" && grade !== "tied";
}

/** Shares of the yardstick from which an error is a mistake, and a blunder. */
export const MISTAKE = 0.04;
const BLUNDER = 0.2;

/** What a player has at stake, so that errors and luck are sized alike under every rule set. */
export function yardstick({ rules, totals }: Game, { goal, unit }: Measure): number {
  if (unit === "chips") return rules.stake;
  if (goal === "win") return 1 / totals.length;
  return Math.abs(planFor(rules, goal).prospect(layoutOf(rules).start).value);
}

/** The grade of a choice that cost nothing. */
export function gradeOfBest(game: Game, choices: Hint["choices"]): Grade {
  // Passing over dice that could not possibly fit deserves no praise: they are not even offered.
  const options = game.roll ? choices : offeredDice(game.rules, setOf(game.open));
  if (options.length === 1) return "forced";
  return choices.some(({ cost }) => cost > 0) ? "best" : "tied";
}

export function gradeOf(game: Game, hint: Hint, cost: number): Grade {
  if (cost === 0) return gradeOfBest(game, hint.choices);
  const share = cost / yardstick(game, hint);
  return share >= BLUNDER ? "blunder" : share >= MISTAKE ? "mistake" : "slip";
}

/** With fewer, one error would decide a player's level. */
export const ENOUGH_DECISIONS = 30;
