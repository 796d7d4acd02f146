// A log is a list of entries numbered from 1. A table is one, and so is a group.
import { setImmediate as nextTurn } from "node:timers/promises";
import { paced } from "./pace.js";

export const ENTRIES_A_COMMIT = 100;
const ENTRIES_A_READ = 250;

export interface Entry {
  readonly position: number;
}

/** Up to `limit` entries of one log in order, from a position on. */
export type Read<E extends Entry> = (id: string, from: number, limit: number) => Promise<E[]>;

/** It cannot be read until someone repairs the database. It quotes nothing, which could be a name or a seed. */
export class DamagedLog extends Error {
  override name = "DamagedLog";
  readonly id: string;
  readonly position: number;

  constructor(
    kind: string,
    id: string,
    position: number,
    fault: "is missing" | "cannot be read" | "does not follow from those before it",
  ) {
    super(`${kind} ${id} is damaged: entry ${position} ${fault}`);
    this.id = id;
    this.position = position;
  }
}

/** What one process has made of a log so far. */
export interface Copy<E extends Entry> {
  readonly kind: string;
  readonly id: string;
  /** Of the last entry applied. */
  readonly position: number;
  apply(entry: E): void;
}

export function follow<E extends Entry>(copy: Copy<E>, entry: E): void {
  const due = copy.position + 1;
  if (entry.position !== due) throw new DamagedLog(copy.kind, copy.id, due, "is missing");
  try {
    copy.apply(entry);
  } catch {
    throw new DamagedLog(copy.kind, copy.id, due, "does not follow from those before it");
  }
}

/** A log from a position to its end, in parts, between which others get their turn. Each is read while the last is used. */
export async function* pagesOf<E extends Entry>(
  read: Read<E>,
  id: string,
  from = 1,
  size = ENTRIES_A_READ,
): AsyncGenerator<E[]> {
  let page = await read(id, from, size);
  while (page.length >= size) {
    const coming = read(id, page[size - 1].position + 1, size);
    const settled = coming.catch(() => {});
    await nextTurn();
    try {
      yield page;
    } finally {
      // No read may outlast its transaction.
      await settled;
    }
    page = await coming;
  }
  if (page.length > 0) yield page;
}

/** Brings a copy up to the end of its log. False if the log is gone. */
export async function catchUp<E extends Entry>(
  copy: Copy<E>,
  read: Read<E>,
  onEntry?: (entry: E) => void,
): Promise<boolean> {
  function* following(page: E[]): Generator<unknown> {
    for (const entry of page) {
      yield;
      if (entry.position <= copy.position) continue;
      follow(copy, entry);
      onEntry?.(entry);
    }
  }
  let exists = false;
  // Reading the latest known entry again shows that the log is still there.
  for await (const page of pagesOf(read, copy.id, Math.max(1, copy.position))) {
    exists = true;
    await paced(following(page));
  }
  return exists;
}
