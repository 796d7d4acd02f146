import { isCovered, replayRecord } from "../../../record/record.js";
import { type Match, matchRecord, seatOf, type Table, waits } from "../../../table/state.js";
import type { Played } from "../../../table/waiting.js";

/** About a minute of play. The score sheet has the turns before that. */
const MOST_STEPS = 60;

/** A match after this many of its actions. */
export interface Step {
  readonly match: Match;
  readonly actions: number;
  readonly endsTurn: boolean;
}

/** What a player has neither seen on this device nor, as their own latest move shows, on another. */
export function missedSteps(table: Table, member: number | null, seen?: Played): Step[] {
  // A timer would run while the player watched.
  if (!waits(table)) return [];
  let steps: Step[] = [];
  for (const match of [table.previous, table.match]) {
    if (!match || match.stopped || match.id < (seen?.match ?? 0)) continue;
    const seat = seatOf(match, member);
    const from = match.id === seen?.match ? seen.actions : 0;
    // A move that arrives by itself is seen as it is made.
    if (seat < 0 || (steps.length === 0 && match.actions.length - from <= 1)) continue;
    let actions = 0;
    replayRecord(matchRecord(match), (before, action, after) => {
      if (++actions <= from) return;
      if (before.seat === seat && !isCovered(action)) steps = [];
      else steps.push({ match, actions, endsTurn: after.endedTurn !== null });
    });
  }
  return steps.slice(-MOST_STEPS);
}
