// Summaries are stored on a few shelves, because IndexedDB reads 64 long values many times faster
// than 10,000 short ones. They are a cache: a shelf that cannot be read is made again from the games.

import type { Summary } from "../../../../group/summary.js";
import { isObject } from "../../../../rules/unchecked.js";

const SHELVES = 64;

/** Raise it when a summary's fields change. Older shelves are then made again from the games. */
const VERSION = 2;

/** A game's summary, or the mere id of one that cannot be read. */
export type SummaryOrId = Summary | string;

export function idOf(summary: SummaryOrId): string {
  return typeof summary === "string" ? summary : summary.id;
}

export function shelfOf(id: string): number {
  let hash = 0;
  for (let index = 0; index < id.length; index++) hash = (hash * 31 + id.charCodeAt(index)) >>> 0;
  return hash % SHELVES;
}

export function packShelf(summaries: SummaryOrId[]): unknown {
  return { version: VERSION, json: JSON.stringify(summaries) };
}

function isSummaryOrId(summary: unknown): boolean {
  if (!isObject(summary)) return typeof summary === "string";
  return (
    typeof summary.id === "string" && Array.isArray(summary.seats) && summary.seats.every(isObject)
  );
}

export function unpackShelf(shelf: unknown): SummaryOrId[] {
  if (!isObject(shelf) || shelf.version !== VERSION) return [];
  try {
    return JSON.parse(String(shelf.json)).filter(isSummaryOrId);
  } catch {
    return [];
  }
}
