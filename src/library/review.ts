import type { Grade } from "../coach/grade.js";
import { type Review as CoachReview, type PlayerReview, reviewGame } from "../coach/review.js";
import { checkRecord } from "../record/record.js";
import type { Roll } from "../rules/box/dice.js";
import type { Tiles } from "../rules/box/tiles.js";
import type { Choice } from "../rules/state.js";
import type { Goal, Unit } from "../solver/goal.js";
import { unwrap } from "../text/problems.js";
import type { RecordInput } from "./games.js";
import { checkMatchGoal, type MatchOptions, type MatchOutlook, winOutlook } from "./matches.js";

/** A roll or a shut, judged. A roll's decision is its number of dice. */
export interface ReviewStep {
  /** The action's index in the record, from 0. */
  readonly action: number;
  readonly seat: number;
  readonly round: number;
  /** The tiles open before the action. */
  readonly open: Tiles;
  /** The roll that was made, or that the shut answered. */
  readonly roll: Roll;
  /** Every legal choice, best first, with what it costs against the best. */
  readonly choices: readonly (Choice & MatchOutlook & { readonly cost: number })[];
  /** The place in `choices` of the one that was made. */
  readonly chosen: number;
  readonly grade: Grade;
  readonly cost: number;
  /** What the roll gained, or if negative lost. Null for a shut. */
  readonly luck: number | null;
  /** False for an estimate. */
  readonly exact: boolean;
  /** Whether a hint was shown first. */
  readonly hinted: boolean;
}

/** A game split into luck and judgement. More luck is better, in points too. */
export interface Review {
  /** The goal in effect: alone at the table, `win` is `score`. */
  readonly goal: Goal;
  /** What luck and costs count. */
  readonly unit: Unit;
  /** False if any step is an estimate. */
  readonly exact: boolean;
  /** What a player has at stake, in `unit`: the scale on which errors are graded. */
  readonly yardstick: number;
  readonly hintsUsed: boolean;
  /** By seat. */
  readonly players: readonly PlayerReview[];
  /** One for each `roll` and `shut` action, in order. */
  readonly steps: readonly ReviewStep[];
}

/** A review as other programs see it: without the coach's reasons, which may change. */
export function publicReview({ steps, ...summary }: CoachReview): Review {
  return {
    ...summary,
    steps: steps.map(({ advice, ...step }) => ({
      ...step,
      exact: advice.exact,
      choices: advice.choices.map(({ value, ...choice }) => ({
        ...choice,
        ...winOutlook(value, advice),
      })),
    })),
  };
}

/**
 * Grades every decision of a game, finished or not, and splits each player's result into luck and
 * the cost of errors. Throws a `GameError` for an illegal record or an unknown goal.
 */
export function review(record: RecordInput, options: MatchOptions = {}): Review {
  return publicReview(reviewGame(unwrap(checkRecord(record)), checkMatchGoal(options)));
}
