// Wrong tries at "Let me work it out". They do not affect play.
import { sumOf } from "../rules/box/tiles.js";
import type { Action } from "../rules/state.js";
import { isWholeIn } from "../rules/unchecked.js";

/** How someone did with one total of the dice. */
export interface TotalTally {
  readonly total: number;
  readonly rolls: number;
  /** The rolls that took more than one try. */
  readonly missed: number;
}

/** How someone did at working out their rolls. A dead roll has no answer, and does not count. */
export interface TriesTally {
  readonly rolls: number;
  readonly rightFirstTime: number;
  /** The totals that were missed at all, the most often missed first. */
  readonly tricky: readonly TotalTally[];
}

/** A `shut` action, noting the wrong sums and wrong sets of tiles that were tried for its roll. */
export function withWrongTries<Shut extends Action>(action: Shut, wrongTries: number): Shut {
  return wrongTries > 0 ? { ...action, wrongTries } : action;
}

function isMissed(action: Action): boolean {
  return "wrongTries" in action && isWholeIn(action.wrongTries, 1, Infinity);
}

/** Tallies legal actions, of one game or of several in a row. `counts` can pick one player's shuts. */
export function tallyTries(
  actions: readonly Action[],
  counts: (index: number) => boolean = () => true,
): TriesTally {
  const totals = new Map<number, TotalTally>();
  let total = 0;
  for (const [index, action] of actions.entries()) {
    if ("roll" in action) total = sumOf(action.roll);
    if (!("shut" in action) || !counts(index)) continue;
    const { rolls = 0, missed = 0 } = totals.get(total) ?? {};
    totals.set(total, { total, rolls: rolls + 1, missed: missed + Number(isMissed(action)) });
  }
  const all = [...totals.values()];
  return {
    rolls: sumOf(all.map(({ rolls }) => rolls)),
    rightFirstTime: sumOf(all.map(({ rolls, missed }) => rolls - missed)),
    tricky: all
      .filter(({ missed }) => missed > 0)
      .sort((a, b) => b.missed - a.missed || a.rolls - b.rolls || a.total - b.total),
  };
}
