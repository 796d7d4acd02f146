// IndexedDB reads a few long values many times faster than thousands of short ones, so the log is
// also kept in pages, without its records. A page that cannot be read is made again from the log.
import type { Judged, Settled } from "../../../ledger/changes.js";
import { summarise } from "../../../ledger/summary.js";
import { checkRecord, type GameRecord } from "../../../record/record.js";
import { isObject } from "../../../rules/unchecked.js";
import type { Transaction } from "./database.js";

const ENTRIES_A_PAGE = 256;

/** Raise it when a summary's fields change. */
const PAGE_VERSION = 1;

export type Entry = Settled | Judged;

/** An entry with its position. One that cannot be read has only that. */
export type Line = readonly [position: number, entry?: Entry];

export function pageOf(position: number): number {
  return Math.floor(position / ENTRIES_A_PAGE);
}

/** An entry as the log holds it: with its record, and without what follows from that. */
export function storedChange(entry: Entry, record?: GameRecord): object {
  const { summary: _, ...change } = { summary: undefined, ...entry };
  return record ? { ...change, record } : change;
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

export async function readPage(transaction: Transaction, page: number): Promise<Line[]> {
  const [pages, changes] = [transaction.objectStore("pages"), transaction.objectStore("changes")];
  const cached = unpackPage(await pages.get(page));
  if (cached) return cached;
  const range = IDBKeyRange.bound(page * ENTRIES_A_PAGE, (page + 1) * ENTRIES_A_PAGE, false, true);
  const [positions, stored] = await Promise.all([changes.getAllKeys(range), changes.getAll(range)]);
  const lines = positions.map((position, index): Line => [position, entryIn(stored[index])]);
  await pages.put(packPage(lines), page);
  return lines;
}
