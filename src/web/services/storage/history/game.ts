import { checkRecord, type GameRecord, replayRecord } from "../../../../record/record.js";
import { isObject, isWholeIn } from "../../../../rules/unchecked.js";
import { unwrap } from "../../../../text/problems.js";

export interface FinishedGame {
  version: 1;
  id: string;
  /** Milliseconds since 1970. */
  finishedAt: number;
  record: GameRecord;
}

/** The last moment whose year has four digits, as an export writes it. */
const LATEST = Date.UTC(10_000, 0) - 1;

/** Checks the parts of a game from storage or a file, and throws what is wrong with them. */
export function finishedGame(id: string, finishedAt: unknown, input: unknown): FinishedGame {
  if (!isWholeIn(finishedAt, 0, LATEST)) {
    throw new Error('"finishedAt" must be a time such as "2026-03-08T19:30:00Z"');
  }
  const record = unwrap(checkRecord(input));
  if (!unwrap(replayRecord(record)).outcome) throw new Error("it is not finished");
  return { version: 1, id, finishedAt, record };
}

/** Whether a stored value is dated and of this release's version. Its record is yet to be checked. */
export function isCurrent(stored: unknown): stored is FinishedGame {
  return isObject(stored) && stored.version === 1 && isWholeIn(stored.finishedAt, 0, LATEST);
}

/** A stored game, or null if it is damaged or was stored by a newer release. */
export function readStored(id: string, stored: unknown): FinishedGame | null {
  if (!isCurrent(stored)) return null;
  try {
    return finishedGame(id, stored.finishedAt, stored.record);
  } catch {
    return null;
  }
}

/** Text that is equal for one game, whichever device kept it and however its fields are ordered. */
export function fingerprint({ ownSeat: _ownSeat, ...record }: GameRecord): string {
  return JSON.stringify(record, (_, value: unknown) =>
    isObject(value)
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
      : value,
  );
}
