import { number, record, string } from "valibot";
import type { Puzzle } from "../../../coach/puzzles.js";
import { type Stored, stored } from "./stored.js";

/** When each puzzle was last answered rightly, by its key, in milliseconds since 1970. */
export const solved: Stored<Record<string, number>> = stored(
  "puzzles",
  record(string(), number()),
  () => ({}),
);

/** A puzzle to ask. `since` is when the player last made this error, or 0 for one never made. */
export interface Exercise {
  puzzle: Puzzle;
  since: number;
  /** The players of the game that it comes from. */
  names?: readonly string[];
}

/** An error that is made again after it was solved is due again. */
export function isDue({ puzzle, since }: Exercise): boolean {
  return (solved.value[puzzle.key] ?? -1) < since;
}

export function markSolved({ puzzle, since }: Exercise): void {
  // The game may come from a device whose clock is ahead of this one.
  solved.update((latest) => ({ ...latest, [puzzle.key]: Math.max(Date.now(), since) }));
}

export function forgetSolved(exercises: readonly Exercise[]): void {
  const keys = new Set(exercises.map(({ puzzle }) => puzzle.key));
  solved.update((latest) =>
    Object.fromEntries(Object.entries(latest).filter(([key]) => !keys.has(key))),
  );
}
