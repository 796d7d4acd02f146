import { isCovered } from "../record/cover.js";
import type { GameRecord } from "../record/record.js";
import { positionsOf } from "./positions.js";
import { type Puzzle, puzzleOf } from "./puzzles.js";
import { reviewGame } from "./review.js";

/** The errors that these seats made in a checked record, as puzzles, in the order of play. */
export function pastErrors(record: GameRecord, seats: readonly number[]): Puzzle[] {
  const toWin = reviewGame(record, "win");
  // An estimate cannot set a puzzle. An error by the estimate is asked for the score, if it is one.
  const toScore = toWin.exact ? toWin : reviewGame(record, "score");
  const positions = positionsOf(record);
  return toWin.steps.flatMap((step, index) => {
    const { action, advice, chosen, cost } = step.advice.exact ? step : toScore.steps[index];
    if (!seats.includes(step.seat) || step.cost === 0 || cost === 0) return [];
    if (isCovered(record.actions[action])) return [];
    return puzzleOf(positions[action], advice.goal, advice.choices[chosen]);
  });
}
