import type { Problem } from "../rules/problems.js";
import type { Result } from "../rules/result.js";
import { describeProblem } from "../text/problems.js";
import { MAX_SEATS, MIN_SEATS } from "./state.js";

const CAUSES = {
  "bad-message": "the message is not one that this server knows",
  "wrong-protocol": "this page and the server are of different releases, so update the game",
  "join-first": "the first message must create or join a table",
  "already-joined": "this connection is at a table already",
  "no-such-table": "there is no table with that code: check it, or the table may have expired",
  stale: "the table has moved on since that was sent",
  illegal: "the rules do not allow that",
  "out-of-turn": "it is not your turn",
  "not-seated": "you are watching, and have no seat at this table",
  "not-host": "only the host can do that",
  "already-seated": "this device has a seat at this table already",
  "no-such-member": "that player is not at the table",
  "name-taken": "that name is taken at this table, so choose another",
  "table-full": `all ${MAX_SEATS} seats are taken, but you can watch`,
  "too-few-players": `a match needs at least ${MIN_SEATS} players`,
  "match-under-way": "a match is under way",
  "no-match": "no match is being played",
  "nothing-to-take-back": "a shut can be taken back only until the next roll",
  "bad-pick": "those tiles are not all open, or there is no roll to pick them for",
  "commitments-closed": "the commitments for this match are closed",
  "commitments-open": "a contribution is revealed only after every commitment is in",
  "wrong-contribution": "that is not the contribution that this seat committed to",
  "mixing-dice": "a seat cannot move while the dice are being mixed, so try again in a moment",
  "bad-move-code": "that code is wrong, used or too old, so make a new one on the other device",
  "table-worn-out": "this table has reached its limit of events, so open a new one",
  "too-fast": "messages are coming faster than the limit",
  "too-many-connections": "the server has reached its limit of connections",
  "too-many-watchers": "this table has reached its limit of people watching",
  "too-many-tables": "the server has reached its limit of tables",
  "too-many-attempts": "this address has reached its limit of attempts, so wait a while",
  unavailable: "the server cannot reach its database just now",
} as const;

export type RefusalCode = keyof typeof CAUSES;

/** Why a message had no effect: a code for programs, and a clause for people. */
export interface Refusal {
  readonly code: RefusalCode;
  readonly message: string;
  /** For `illegal`, the engine's own reason. */
  readonly problem?: Problem;
}

export type Verdict<T> = Result<T, Refusal>;

export function refusal(code: RefusalCode, detail?: string): Refusal {
  return { code, message: detail ? `${CAUSES[code]} (${detail})` : CAUSES[code] };
}

export function refuse(code: RefusalCode, detail?: string): Verdict<never> {
  return { ok: false, error: refusal(code, detail) };
}

export function illegal(problem: Problem): Verdict<never> {
  return { ok: false, error: { code: "illegal", message: describeProblem(problem), problem } };
}
