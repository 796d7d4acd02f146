import type { TileSet } from "../rules/box/tiles.js";
import type { TurnRules } from "../rules/settings.js";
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

/** Every final score that best play from a board can reach, lowest first. */
export function scoreDistribution(rules: TurnRules, goal: TurnGoal, open: TileSet): ScoreChance[] {
  const { box, policy } = planFor(rules, goal);
  return listScores(box, endingsUnder(box, policy, open));
}

/** How a turn ends, on average and in full. */
export interface TurnFigures {
  readonly expectedScore: number;
  readonly shutChance: number;
  /** Every score that can happen, lowest first. */
  readonly distribution: ScoreChance[];
}

/** The figures of a turn, from the chances of its scores by rank. */
export function figuresOf(box: Box, chances: Float64Array): TurnFigures {
  const expectedScore = chances.reduce((sum, chance, rank) => sum + chance * box.scores[rank], 0);
  return { expectedScore, shutChance: chances[0], distribution: listScores(box, chances) };
}
