// Wrong tries at "Let me work it out". They do not affect play.
import type { Roll } from "../rules/box/dice.js";
import type { Operation } from "../rules/box/operations.js";
import { sumOf, totalOn } from "../rules/box/tiles.js";
import { type Fact, factOf, factText } from "../rules/levels.js";
import type { Action } from "../rules/state.js";
import { type GameRecord, hintsOf, isCovered, replayRecord } from "./record.js";

export type Shut = Extract<Action, { shut: unknown }>;

/** A shut as a challenge sends and stores it. */
export type TriedShut = Pick<Shut, "shut" | "wrongTries" | "missed">;

/** How someone did with making one total from tiles. */
export interface TotalTally {
  readonly total: number;
  readonly rolls: number;
  /** The rolls that took more than one try, or a hint. */
  readonly missed: number;
}

/** A fact, and on how many rolls its answer was wrong. */
export interface MissedFact extends Fact {
  readonly missed: number;
}

/** How someone did at working out their rolls. A dead roll has no answer, and does not count. */
export interface TriesTally {
  readonly rolls: number;
  readonly rightFirstTime: number;
  /** The totals that were missed at all, the most often missed first. */
  readonly tricky: readonly TotalTally[];
  /** The facts that were answered wrongly, the most often first. */
  readonly facts: readonly MissedFact[];
}

/** A `shut` action, noting the wrong sums and wrong sets of tiles that were tried for its roll. */
export function withWrongTries(
  action: Shut,
  wrongTries: number,
  missed: readonly Operation[] = [],
): Shut {
  return wrongTries > 0 ? { ...action, wrongTries, ...(missed.length > 0 && { missed }) } : action;
}

function isMissed(action: Action): boolean {
  return "shut" in action && (action.wrongTries ?? 0) > 0;
}

/** Tallies legal actions, of one game or of several in a row. `counts` can pick some shuts. */
export function tallyTries(
  actions: readonly Action[],
  counts: (index: number) => boolean = () => true,
  hinted: readonly number[] = [],
): TriesTally {
  const totals = new Map<number, TotalTally>();
  const facts = new Map<string, MissedFact>();
  let roll: Roll | undefined;
  for (const [index, action] of actions.entries()) {
    if ("roll" in action) roll = action.roll;
    if (!("shut" in action) || !counts(index)) continue;
    for (const operation of new Set(action.missed)) {
      if (roll?.length !== 2) break;
      const fact = factOf(operation, roll);
      facts.set(factText(fact), { ...fact, missed: (facts.get(factText(fact))?.missed ?? 0) + 1 });
    }
    const total = totalOn(action.shut);
    const { rolls = 0, missed = 0 } = totals.get(total) ?? {};
    const neededMore = isMissed(action) || hinted.includes(index);
    totals.set(total, { total, rolls: rolls + 1, missed: missed + Number(neededMore) });
  }
  const all = [...totals.values()];
  return {
    rolls: sumOf(all.map(({ rolls }) => rolls)),
    rightFirstTime: sumOf(all.map(({ rolls, missed }) => rolls - missed)),
    tricky: all
      .filter(({ missed }) => missed > 0)
      .sort((a, b) => b.missed - a.missed || a.rolls - b.rolls || a.total - b.total),
    facts: [...facts.values()].sort((a, b) => b.missed - a.missed),
  };
}

/** How each seat did at the rolls that it worked out, which may be only some of its rolls. */
export function tallyBySeat(record: GameRecord): TriesTally[] {
  const shutsBySeat = record.players.map(() => new Map<number, Shut>());
  replayRecord(record, ({ seat }, action, _after, index) => {
    if ("shut" in action && !isCovered(action)) shutsBySeat[seat].set(index, action);
  });
  return shutsBySeat.map((shuts) => {
    // A record without the marks shows that a seat worked its rolls out only by a wrong try.
    const isUnmarked = [...shuts.values()].some((shut) => isMissed(shut) && !shut.workedOut);
    const counts = (index: number): boolean =>
      isUnmarked ? shuts.has(index) : shuts.get(index)?.workedOut === true;
    return tallyTries(record.actions, counts, hintsOf(record));
  });
}
