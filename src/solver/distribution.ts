import type { TurnRules } from "../rules/settings.js";
import type { TileSet } from "../rules/tiles.js";
import type { Box } from "./box.js";
import { endingsUnder } from "./follow.js";
import type { TurnGoal } from "./goal.js";
import { planFor } from "./turn-plan.js";

/** A final score and how likely it is. */
export interface ScoreChance {
  readonly score: number;
  readonly chance: number;
}

/** The scores that can happen, lowest first, from their chances by rank. */
export function listScores(box: Box, chances: Float64Array): ScoreChance[] {
  return Array.from(chances, (chance, rank) => ({ score: box.scores[rank], chance })).filter(
    ({ chance }) => chance > 0,
  );
}

/** The sum of two lists' products: a mean, where one of them holds chances. */
export function dot(a: ArrayLike<number>, b: ArrayLike<number>): number {
  let sum = 0;
  for (let index = 0; index < a.length; index++) sum += a[index] * b[index];
  return sum;
}

/** Every final score that best play from a board can reach, lowest first. */
export function scoreDistribution(rules: TurnRules, goal: TurnGoal, open: TileSet): ScoreChance[] {
  const { box, policy } = planFor(rules, goal);
  return listScores(box, endingsUnder(box, policy, open));
}
