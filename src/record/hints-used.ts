import type { GameRecord } from "./record.js";

export function hintsOf({ hints = [] }: GameRecord): readonly number[] {
  return hints;
}

/** The record, noting that a hint was shown for its next action. */
export function withHint(record: GameRecord): GameRecord {
  return { ...record, hints: [...new Set([...hintsOf(record), record.actions.length])] };
}

/** The record cut back to its first `length` actions. Taking a move back does not unsee a hint. */
export function takenBack(record: GameRecord, length: number): GameRecord {
  const earlier = { ...record, actions: record.actions.slice(0, length) };
  const hints = new Set(hintsOf(record).map((index) => Math.min(index, length)));
  return hints.size > 0 ? { ...earlier, hints: [...hints] } : earlier;
}
