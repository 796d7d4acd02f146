import type { TileSet } from "../rules/box/tiles.js";
import type { TurnRules } from "../rules/box/turn-rules.js";
import { endingsUnder } from "./follow.js";
import type { TurnGoal } from "./goal.js";
import type { TurnModel } from "./turn-model.js";
import { planFor } from "./turn-plan.js";

/** A final score and how likely it is. */
export interface ScoreChance {
  readonly score: number;
  readonly chance: number;
}

/** The scores that can happen, lowest first, from their chances by rank. */
export function listScores(model: TurnModel, chances: Float64Array): ScoreChance[] {
  return Array.from(chances, (chance, rank) => ({ score: model.scores[rank], chance })).filter(
    ({ chance }) => chance > 0,
  );
}

/** Every final score that best play from a board can reach, lowest first. */
export function scoreDistribution(rules: TurnRules, goal: TurnGoal, open: TileSet): ScoreChance[] {
  const { model, policy } = planFor(rules, goal);
  return listScores(model, endingsUnder(model, policy, open));
}

/** How a turn ends, on average and in full. */
export interface TurnFigures {
  readonly expectedScore: number;
  readonly shutChance: number;
  /** Every score that can happen, lowest first. */
  readonly distribution: ScoreChance[];
}

/** The figures of a turn, from the chances of its scores by rank. */
export function figuresOf(model: TurnModel, chances: Float64Array): TurnFigures {
  const expectedScore = chances.reduce((sum, chance, rank) => sum + chance * model.scores[rank], 0);
  return { expectedScore, shutChance: chances[0], distribution: listScores(model, chances) };
}
