import type { Problem } from "../rules/problems.js";
import type { Result } from "../rules/result.js";

export type RefusalCode =
  | "bad-message"
  | "wrong-protocol"
  | "join-first"
  | "already-joined"
  | "signed-out"
  | "no-such-table"
  | "stale"
  | "illegal"
  | "out-of-turn"
  | "not-seated"
  | "not-host"
  | "not-member"
  | "not-invited"
  | "already-seated"
  | "no-such-member"
  | "name-taken"
  | "table-full"
  | "too-few-players"
  | "match-under-way"
  | "no-match"
  | "nothing-to-take-back"
  | "bad-pick"
  | "commitments-closed"
  | "commitments-open"
  | "wrong-contribution"
  | "mixing-dice"
  | "bad-move-code"
  | "table-worn-out"
  | "too-fast"
  | "too-many-connections"
  | "too-many-watchers"
  | "too-many-tables"
  | "server-full"
  | "too-many-attempts"
  | "unavailable"
  | "damaged-table"
  | "not-away";

/** Why a message had no effect. */
export interface Refusal {
  readonly code: RefusalCode;
  /** For a programmer or a host: the field at fault, or the limit that was reached. */
  readonly detail?: string;
  /** For `illegal`, the engine's own reason. */
  readonly problem?: Problem;
}

export type Verdict<T> = Result<T, Refusal>;

export function refusal(code: RefusalCode, detail?: string): Refusal {
  return detail ? { code, detail } : { code };
}

export function refuse(code: RefusalCode, detail?: string): Verdict<never> {
  return { ok: false, error: refusal(code, detail) };
}

export function illegal(problem: Problem): Verdict<never> {
  return { ok: false, error: { code: "illegal", problem } };
}
