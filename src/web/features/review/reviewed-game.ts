import type { Review, ReviewStep } from "../../../coach/review.js";
import type { GameRecord } from "../../../record/record.js";
import type { Game } from "../../../rules/state.js";

/** A reviewed game, and the action of it that is on show. */
export interface ReviewedGame {
  record: GameRecord;
  names: readonly string[];
  review: Review;
  /** Before the first action, and after each. */
  positions: readonly Game[];
  /** Every seat's prospects at each position. */
  prospects: readonly (readonly number[])[];
  /** A learner reads of tips, and not of errors. */
  isKind: boolean;
  shown: number;
  show(action: number): void;
}

/** The review of an action. A turn on a real box has none. */
export function stepAt({ review }: ReviewedGame, action: number | null): ReviewStep | undefined {
  return review.steps.find((step) => step.action === action);
}

const LINE_STYLES = 4;

/** The class that gives a seat its colour and its dashes, where there are few enough seats. */
export function seatClass(reviewed: ReviewedGame, seat: number): string {
  return `seat-${isCrowded(reviewed) ? 0 : seat}`;
}

/** Whether there are too many players to tell their lines apart. */
export function isCrowded({ names }: ReviewedGame): boolean {
  return names.length > LINE_STYLES;
}
