import type { Refusal, RefusalCode } from "../../table/refusals.js";
import { MAX_SEATS, MIN_SEATS } from "../../table/state.js";
import { describeProblem } from "../../text/problems.js";

const CAUSES: Record<RefusalCode, string> = {
  "bad-message": "the message is not one that this server knows",
  "wrong-protocol": "this page and the server are of different releases, so update the game",
  "join-first": "the first message must create or join a table",
  "already-joined": "this connection is at a table already",
  "signed-out": "this device has been signed out of its profile",
  "no-such-table": "there is no table with that code: check it, or the table may have expired",
  stale: "the table has moved on since that was sent",
  illegal: "the rules do not allow that",
  "out-of-turn": "it is not your turn",
  "not-seated": "you are watching, and have no seat at this table",
  "not-host": "only the host can do that",
  "not-member": "a group's table needs `groupKey`, the key of a member or the organiser",
  "not-invited":
    "on this server a new table needs `invitationKey`, from the host's invitation link",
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
  "bad-move-code": "that code is wrong, used or too old, so ask for a new one",
  "table-worn-out": "this table has reached its limit of events, so open a new one",
  "too-fast": "messages are coming faster than the limit",
  "too-many-connections": "the server has reached its limit of connections",
  "too-many-watchers": "this table has reached its limit of people watching",
  "too-many-tables": "the server has reached its limit of tables",
  "server-full":
    "the server's database has reached its limit (--max-database-mb), or its disk is full",
  "too-many-attempts": "this address has reached its limit of attempts, so wait a while",
  unavailable: "the server cannot reach its database just now",
  "damaged-table": "this table's record is damaged, and the server's log says where",
  "not-away": "that player is at the table",
};

/** A refusal as it is sent: with its cause in English, for programs that have no words of their own. */
export function worded({ code, detail, problem }: Refusal): Refusal & { message: string } {
  if (problem) return { code, problem, message: describeProblem(problem) };
  return { code, message: detail ? `${CAUSES[code]} (${detail})` : CAUSES[code] };
}
