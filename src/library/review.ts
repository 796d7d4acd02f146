import { type Review, reviewGame } from "../coach/review.js";
import { checkRecord, type GameRecord } from "../rules/record.js";
import { parseChoice } from "../rules/unchecked.js";
import { GOALS, type Goal } from "../solver/goal.js";
import { unwrap } from "../text/problems.js";

/**
 * Grades every decision of a game, finished or not, and splits each player's result into luck and
 * the cost of errors. Throws a `GameError` for an illegal record or an unknown goal.
 */
export function review(record: GameRecord, goal: Goal = "win"): Review {
  return reviewGame(unwrap(checkRecord(record)), unwrap(parseChoice("goal", GOALS, goal)));
}
