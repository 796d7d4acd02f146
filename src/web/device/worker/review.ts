// A large match takes minutes to review, so the worker does it in slices: the page can show
// progress, and a player who leaves does not keep a computer's move waiting.
import { type Findings, reviewingWithProspects } from "../../../coach/prospects.js";
import { type Review, reviewGame } from "../../../coach/review.js";
import type { GameRecord } from "../../../record/record.js";
import type { Goal } from "../../../solver/goal.js";

const SLICE_MS = 200;

let underWay: Generator<number, Findings>;

export function beginReview(record: GameRecord, goal: Goal): void {
  underWay = reviewingWithProspects(record, goal);
}

/** A whole review at once, without its steps. */
export function reviewPlayers(record: GameRecord): Omit<Review, "steps"> {
  const { steps: _steps, ...review } = reviewGame(record, "win");
  return review;
}

/** Works on the latest review for a moment, and gives its findings or the share that is done. */
export function continueReview(): Findings | number {
  const until = performance.now() + SLICE_MS;
  for (;;) {
    const { done, value } = underWay.next();
    if (done || performance.now() > until) return value;
  }
}
