import { checkRecord, type GameRecord, replayRecord } from "../../../../record/record.js";
import type { Problem } from "../../../../rules/problems.js";
import type { Result } from "../../../../rules/result.js";
import { assertOk, ok } from "../../../../rules/result.js";
import { withDefaults } from "../../../../rules/settings.js";
import { isObject, isWholeIn } from "../../../../rules/unchecked.js";

export interface FinishedGame {
  version: 1;
  id: string;
  /** Milliseconds since 1970. */
  finishedAt: number;
  /** When its result last changed, if it was played where a result can be corrected. */
  changedAt?: number;
  record: GameRecord;
}

/** The last moment whose year has four digits, as an export writes it. */
const LATEST = Date.UTC(10_000, 0) - 1;

/** Why a game from storage or a file cannot be in the history. */
export type GameFault = Problem | { code: "no-id" } | { code: "bad-time" } | { code: "unfinished" };

/** Checks the fields of a game, with its times in milliseconds. */
export function checkFinishedGame({
  id,
  finishedAt,
  changedAt,
  record: input,
}: Partial<Record<keyof FinishedGame, unknown>>): Result<FinishedGame, GameFault> {
  if (typeof id !== "string" || id === "") return { ok: false, error: { code: "no-id" } };
  if (!isWholeIn(finishedAt, 0, LATEST)) return { ok: false, error: { code: "bad-time" } };
  const record = checkRecord(input);
  if (!record.ok) return record;
  const stamp = isWholeIn(changedAt, 0, LATEST) && { changedAt };
  return assertOk(replayRecord(record.value)).outcome
    ? ok({ version: 1, id, finishedAt, ...stamp, record: record.value })
    : { ok: false, error: { code: "unfinished" } };
}

/** Whether a stored value is dated and of this release's version. Its record is yet to be checked. */
export function isCurrent(stored: unknown): stored is FinishedGame {
  return isObject(stored) && stored.version === 1 && isWholeIn(stored.finishedAt, 0, LATEST);
}

/** A stored game, or null if it is damaged or was stored by a newer release. */
export function readStored(id: string, stored: unknown): FinishedGame | null {
  if (!isCurrent(stored)) return null;
  const game = checkFinishedGame({ ...stored, id });
  return game.ok ? game.value : null;
}

/** The time that a record names as its own, as one that has been corrected in the history does. */
export function playedAtOf({ playedAt }: GameRecord): number | undefined {
  return isWholeIn(playedAt, 0, LATEST) ? playedAt : undefined;
}

/** Text that is equal for one game, whichever device kept it and however its fields are ordered. */
export function fingerprint(kept: GameRecord): string {
  const { ownSeat: _seat, playMode: _mode, sheet: _sheet, ...dated } = kept;
  const { playedAt: _played, enteredAt: _entered, ...record } = dated;
  return JSON.stringify({ ...record, rules: withDefaults(record.rules) }, (_, value: unknown) =>
    isObject(value)
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
      : value,
  );
}
