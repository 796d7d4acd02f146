import { type GameRecord, isCovered } from "../record/record.js";
import type { Choice, Game } from "../rules/state.js";
import { GOALS } from "../solver/goal.js";
import { placeOf } from "./choices.js";
import { hintFor } from "./hint.js";
import { positionsOf } from "./positions.js";
import { type Puzzle, puzzleOf } from "./puzzles.js";
import { reviewGame } from "./review.js";

/** A record does not say which goal a hint played for, so a choice that is best for any is spared. */
function wasAdvised(game: Game, choice: Choice): boolean {
  return GOALS.some((goal) => {
    const { choices } = hintFor(game, goal);
    return placeOf(choice, choices) === 0;
  });
}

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
    if (step.hinted && wasAdvised(positions[action], advice.choices[chosen])) return [];
    return puzzleOf(positions[action], advice.goal, advice.choices[chosen]);
  });
}
