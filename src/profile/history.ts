// A profile's History on the server: a log of facts, of which only the latest of each key is kept.

export const HISTORY_PATH = "api/profile/history";

export interface HistoryApi {
  /** It has facts only for the edition that is asked for. */
  "GET api/profile/history": { query?: HistoryQuery; answer: HistoryPart };
  /** Begins a log, unless there is one. */
  "PUT api/profile/history": { answer: HistoryPart };
  "POST api/profile/history": { body: HistoryChange; answer: undefined };
  "DELETE api/profile/history": { answer: undefined };
}

export const HISTORY_LIMITS = {
  bytes: 20_000_000,
  /** Of the facts in one request, and in one answer. */
  partBytes: 250_000,
  keyLength: 300,
} as const;

/** A value is JSON, which only devices read. */
export type Fact = [key: string, value: unknown];

export interface LoggedFact {
  readonly position: number;
  /** The device's own name for itself, so that it knows its facts when they come back. */
  readonly by: string;
  readonly fact: Fact;
}

export interface HistoryQuery {
  readonly edition: string;
  readonly after: number;
  /** The last that the reader was given, or empty. */
  readonly stamp: string;
}

export interface HistoryPart {
  /** Null if History is not kept. When profiles merge, it becomes both of theirs, joined by a dot. */
  readonly edition: string | null;
  readonly facts: readonly LoggedFact[];
  /** The log's last position. */
  readonly end: number;
  /** Names the latest write. Unlike a position, it is not used again after a backup is restored. */
  readonly stamp: string;
  /** Whether the log lacks the write that the reader's stamp names. */
  readonly isRewound: boolean;
}

/** What the outbox carries. It is refused as `stale` unless its author has read the log to its end. */
export interface HistoryChange {
  readonly type: "kept";
  readonly change: string;
  /** The log's edition, and its last position. */
  readonly result: string;
  readonly seen: number;
  readonly stamp?: string;
  readonly by: string;
  readonly facts: readonly Fact[];
}

/** What a row takes besides its text. */
const ROW_BYTES = 150;

export function bytesOf(fact: Fact): number {
  return new TextEncoder().encode(JSON.stringify(fact) + fact[0]).length + ROW_BYTES;
}

/** How many of these sizes, from the first, go in one request or answer. */
export function countInPart(sizes: readonly number[]): number {
  let [count, room] = [0, HISTORY_LIMITS.partBytes as number];
  while (count < sizes.length && sizes[count] <= room) room -= sizes[count++];
  return count;
}

/** Whether a log holds all that an earlier edition did. */
export function continues(edition: string | null, earlier: string | null): boolean {
  return !!edition && !!earlier && `.${edition}.`.includes(`.${earlier}.`);
}
