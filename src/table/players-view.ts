import { ok } from "../rules/result.js";
import type { FinishedMatch, PrivateTable } from "./private-table.js";
import { finishedMatches, holderOf } from "./private-table.js";
import type { Verdict } from "./refusals.js";
import { refuse } from "./refusals.js";
import { type Call, callFor } from "./waiting.js";

const MATCHES_AN_ANSWER = 20;

/** A match that a device's player had a seat in. */
export interface PlayedMatch extends FinishedMatch {
  readonly seat: number;
}

/** What a device needs to know of a table that it is not at. */
export interface PlayersView {
  readonly isToAct: boolean;
  readonly call: Call | null;
  /** The names of all at the table; empty if the device has no seat there any more. */
  readonly company: readonly string[];
  /** The next of its finished matches, oldest first. */
  readonly matches: readonly PlayedMatch[];
  readonly hasMore: boolean;
}

/** The table for the holder of a key, with the matches whose ids come after `after`. */
export function playersView(state: PrivateTable, key: string, after: number): Verdict<PlayersView> {
  const members = state.holders.get(key);
  // The same answer as for a wrong code, so that asking gives no code away.
  if (!members) return refuse("no-such-table");
  const played = finishedMatches(state).flatMap(({ match, endedAt }) => {
    const seat = match.seats.findIndex(({ id }) => members.includes(id));
    return seat >= 0 && match.id > after ? [{ match, seat, endedAt }] : [];
  });
  const member = holderOf(state, key);
  const call = callFor(state.table, member);
  return ok({
    isToAct: call !== null && call.why !== "over",
    call,
    company: member === null ? [] : state.table.members.map(({ name }) => name),
    matches: played.slice(0, MATCHES_AN_ANSWER),
    hasMore: played.length > MATCHES_AN_ANSWER,
  });
}
