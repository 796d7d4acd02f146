// IndexedDB reads a few long values many times faster than thousands of short ones, so the log is
// also kept in pages, without its records. A page that cannot be read is made again from the log.
import type { Judged, Settled } from "../../../ledger/changes.js";
import { summarise } from "../../../ledger/summary.js";
import { checkRecord, type GameRecord } from "../../../record/record.js";
import { isObject } from "../../../rules/unchecked.js";

const ENTRIES_A_PAGE = 256;

/** Raise it when a summary's fields change. */
const PAGE_VERSION = 1;

interface Rows {
  getAll(range: IDBKeyRange): Promise<unknown[]>;
  getAllKeys(range: IDBKeyRange): Promise<number[]>;
}

/** A transaction on the log and its pages. */
interface Log {
  objectStore(name: "changes" | "pages"): Rows & {
    get(key: number): Promise<unknown>;
    put(value: unknown, key: number): Promise<unknown>;
  };
}

export type Entry = Settled | Judged;

/** An entry with its position. One that cannot be read has only that. */
export type Line = readonly [position: number, entry?: Entry];

export function pageOf(position: number): number {
  return Math.floor(position / ENTRIES_A_PAGE);
}

/** An entry as the log holds it: with its record, and without what follows from that. */
export function storedChange(entry: Entry, record?: GameRecord): object {
  const { summary: _, ...change } = entry as Entry & { summary?: unknown };
  return record ? { record, ...change } : change;
}

/** The record of a stored entry. Null if it is damaged. */
export function recordIn(stored: unknown): GameRecord | null {
  const record = checkRecord(isObject(stored) && stored.record);
  return record.ok ? record.value : null;
}

function entryIn(stored: unknown): Entry | undefined {
  if (!isObject(stored)) return undefined;
  const { record: unchecked, ...entry } = stored;
  if (unchecked === undefined) return entry as unknown as Entry;
  const record = recordIn(stored);
  const summary = record && summarise(record);
  return summary ? ({ ...entry, summary } as unknown as Entry) : undefined;
}

export function packPage(lines: readonly Line[]): unknown {
  return { version: PAGE_VERSION, json: JSON.stringify(lines) };
}

function unpackPage(page: unknown): Line[] | null {
  try {
    const isCurrent = isObject(page) && page.version === PAGE_VERSION;
    const lines = isCurrent && JSON.parse(String(page.json));
    return Array.isArray(lines) && lines.every(Array.isArray) ? (lines as unknown as Line[]) : null;
  } catch {
    return null;
  }
}

async function readRows(changes: Rows, from: number, to: number): Promise<[number, unknown][]> {
  const range = IDBKeyRange.bound(from, to);
  const [positions, stored] = await Promise.all([changes.getAllKeys(range), changes.getAll(range)]);
  return positions.map((position, index) => [position, stored[index]]);
}

/** The records at these positions. Those of one page are read together. */
export async function readRecords(
  changes: Rows,
  positions: readonly number[],
): Promise<(GameRecord | null)[]> {
  const spans = new Map<number, [from: number, to: number]>();
  for (const position of positions) {
    const [from, to] = spans.get(pageOf(position)) ?? [position, position];
    spans.set(pageOf(position), [Math.min(from, position), Math.max(to, position)]);
  }
  const read = await Promise.all(Array.from(spans.values(), (span) => readRows(changes, ...span)));
  const rows = new Map(read.flat());
  return positions.map((position) => recordIn(rows.get(position)));
}

/** `end` is the log's last position, which the last page must reach. */
async function readPage(log: Log, page: number, end: number): Promise<Line[]> {
  const [pages, changes] = [log.objectStore("pages"), log.objectStore("changes")];
  const cached = unpackPage(await pages.get(page));
  if (cached && (pageOf(end) !== page || cached.at(-1)?.[0] === end)) return cached;
  const rows = await readRows(changes, page * ENTRIES_A_PAGE, (page + 1) * ENTRIES_A_PAGE - 1);
  const lines = rows.map(([position, stored]): Line => [position, entryIn(stored)]);
  await pages.put(packPage(lines), page);
  return lines;
}

/** The entries from the start of the page that has `from`, up to `end`. */
export async function readLines(log: Log, from: number, end: number): Promise<Line[]> {
  const [first, last] = [pageOf(from), pageOf(end)];
  const pages = Array.from({ length: last - first + 1 }, (_, at) => readPage(log, first + at, end));
  return (await Promise.all(pages)).flat().filter(([position]) => position <= end);
}
