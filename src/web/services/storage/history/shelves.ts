// Summaries are stored on a few shelves, because IndexedDB reads 64 long values many times faster
// than 10,000 short ones. They are a cache: a shelf that cannot be read is made again from the games.
import { isObject } from "../../../../rules/unchecked.js";
import type { Summary } from "./summary.js";

const SHELVES = 64;

/** Raise it when a summary's fields or wording change. */
const VERSION = 1;

/** A game's summary, or the mere id of one that cannot be read. */
export type Entry = Summary | string;

export function idOf(entry: Entry): string {
  return typeof entry === "string" ? entry : entry.id;
}

export function shelfOf(id: string): number {
  let hash = 0;
  for (let index = 0; index < id.length; index++) hash = (hash * 31 + id.charCodeAt(index)) >>> 0;
  return hash % SHELVES;
}

export function packShelf(entries: Entry[]): unknown {
  return { version: VERSION, json: JSON.stringify(entries) };
}

function isEntry(entry: unknown): boolean {
  if (!isObject(entry)) return typeof entry === "string";
  return typeof entry.id === "string" && Array.isArray(entry.seats) && entry.seats.every(isObject);
}

export function unpackShelf(shelf: unknown): Entry[] {
  if (!isObject(shelf) || shelf.version !== VERSION) return [];
  try {
    return JSON.parse(String(shelf.json)).filter(isEntry);
  } catch {
    return [];
  }
}
