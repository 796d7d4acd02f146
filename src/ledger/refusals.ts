import type { Problem } from "../rules/problems.js";
import type { Result } from "../rules/result.js";
import type { SheetFault } from "./import/sheet.js";

/** Every reason to refuse a change or a request, with its HTTP status. */
export const REFUSAL_STATUS = {
  "bad-request": 400,
  /** A record, rules, a name, a move or a file that the engine refuses: see `problem`. */
  illegal: 400,
  unfinished: 400,
  "not-an-export": 400,
  /** See `fault`. */
  "bad-spreadsheet": 400,
  "evening-size": 400,
  "wrong-key": 401,
  "no-profile": 401,
  "not-allowed": 403,
  "not-your-try": 403,
  "second-try": 403,
  "not-invited": 403,
  /** A class has challenges, and no results, standings or heats. */
  "not-in-class": 403,
  "not-found": 404,
  "wrong-code": 404,
  /** Somebody else changed the result, or the person, first. */
  stale: 409,
  "name-taken": 409,
  /** Two who were at one table, or are in the evening's heats, cannot be merged. */
  "played-together": 409,
  "heat-taken": 409,
  /** These are not the players whom the table waits for. */
  "wrong-table": 409,
  /** The heats have gone on without the person who wants to join them or come back. */
  "too-late": 409,
  "challenge-closed": 409,
  "too-many-people": 409,
  "too-many-results": 409,
  "too-many-changes": 409,
  "too-many-entries": 409,
  "too-many-groups": 409,
  "group-too-large": 409,
  "server-full": 409,
  /** The group's log cannot be read until someone repairs the database. */
  damaged: 410,
  "too-large": 413,
  "too-many-new-groups": 429,
  "too-many-attempts": 429,
  "import-under-way": 429,
  /** Other writes kept coming between the steps of a long one. */
  "group-busy": 429,
  unavailable: 503,
} as const;

export type LedgerRefusalCode = keyof typeof REFUSAL_STATUS;

/** Why a request had no effect. */
export interface LedgerRefusal {
  readonly code: LedgerRefusalCode;
  /** The limit that was reached: a count, or bytes. */
  readonly limit?: number;
  readonly problem?: Problem;
  /** For a programmer: the field at fault. */
  readonly detail?: string;
  /** In an import, the entry at fault, from 1. */
  readonly entry?: number;
  /** In a spreadsheet, the row at fault, from 1, and its sheet if there are several. */
  readonly row?: number;
  readonly sheet?: string;
  readonly fault?: SheetFault;
}

export type Verdict<T> = Result<T, LedgerRefusal>;

export function refuse(
  code: LedgerRefusalCode,
  details?: Omit<LedgerRefusal, "code">,
): Verdict<never> {
  return { ok: false, error: { code, ...details } };
}

/** The engine's answer, with its problem as a refusal. */
export function legal<T>(result: Result<T>): Verdict<T> {
  return result.ok ? result : refuse("illegal", { problem: result.error });
}
