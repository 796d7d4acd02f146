// Writing to a group's log. A long write is many short commits, so that it holds up nobody.
import { randomUUID } from "node:crypto";
import { isDeepStrictEqual } from "node:util";
import { sql } from "kysely";
import { erasedEntry, type LogEntry } from "../../group/log.js";
import type { Erasure } from "../../ledger/erasure.js";
import type { PersonId } from "../../ledger/ledger.js";
import { DamagedLog, ENTRIES_A_COMMIT, type Read } from "../log/log.js";
import { type Connection, inTransaction, type Layout, SqlLogs } from "../log/sql-logs.js";
import { eraseFromTables } from "./table-store.js";

export const GROUPS: Layout<LogEntry> = {
  kind: "group",
  heads: { table: "box_groups", id: "id", end: "revision" },
  entries: { table: "box_group_entries", id: "group_id" },
  columns: { bytes: "number", event: "text", summary: "text", record: "text" },
};

/** Begins the text that holds the place of a long append's first entry, until all the others are stored. */
const PLACEHOLDER = "pending ";
const ENTRIES_A_STEP = 1000;

/** Under the group's lock, takes out what a long append has stored so far. */
async function dropPending({ db }: Connection, id: string, revision: number): Promise<void> {
  await sql`
    delete from box_group_entries where group_id = ${id} and position > ${revision} and exists (
      select 1 from box_group_entries
      where group_id = ${id} and position = ${revision + 1} and event like ${`${PLACEHOLDER}%`})`.execute(
    db,
  );
}

async function insert(on: Connection, id: string, entries: readonly LogEntry[]): Promise<void> {
  const taken = await new SqlLogs(on, GROUPS).appendAll(id, entries);
  if (taken)
    throw new DamagedLog(GROUPS.kind, id, taken.position, "does not follow from those before it");
}

async function endAt({ db }: Connection, id: string, entries: readonly LogEntry[]): Promise<void> {
  await sql`update box_groups set revision = ${entries.at(-1)?.position} where id = ${id}`.execute(
    db,
  );
}

/** What is left of an erasure after `beginErasure`: the entries at these positions, and all from `next` on. */
export interface BegunErasure {
  readonly erasure: Erasure;
  readonly left: number[];
  next: number;
}

/** A group while every other writer of it waits. All that is done to it is one commit. */
export interface LockedGroup {
  readonly revision: number;
  readonly summaries: Read<Omit<LogEntry, "record">>;
  append(entries: readonly LogEntry[]): Promise<void>;
  /** Takes names out of its log and its tables. Gives the codes of the tables that changed. */
  erase(erasure: Erasure, begun?: BegunErasure): Promise<string[]>;
}

function erased(id: string, erasure: Erasure, entry: LogEntry): LogEntry | null {
  try {
    return erasedEntry(erasure, entry);
  } catch {
    throw new DamagedLog(GROUPS.kind, id, entry.position, "cannot be read");
  }
}

export function lockedGroup(transaction: Connection, id: string, revision: number): LockedGroup {
  const groups = new SqlLogs(transaction, GROUPS);
  return {
    revision,
    summaries: groups.reader("bytes", "event", "summary"),
    async append(entries) {
      if (entries.length === 0) return;
      await dropPending(transaction, id, revision);
      await insert(transaction, id, entries);
      await endAt(transaction, id, entries);
    },
    async erase(erasure, begun) {
      // A rename or a merge may have come between.
      const isBegun = begun && isDeepStrictEqual(begun.erasure, erasure);
      const replacement = (entry: LogEntry): LogEntry | null => erased(id, erasure, entry);
      for (const at of isBegun ? begun.left : []) await groups.rewrite(id, replacement, at, 1);
      await groups.rewrite(id, replacement, isBegun ? begun.next : 1);
      return eraseFromTables(transaction, id, erasure);
    },
  };
}

export type Appended = "stored" | "overtaken" | "displaced" | "full";

/**
 * Appends any number of entries, a few in each commit, and makes them part of the log with the last.
 * None is stored if it is `overtaken` by a write or the group's deletion, if it is `displaced` by another long
 * append, or if the database is `full` between two commits: what is left of the disk is for deletions.
 */
export async function appendInSteps(
  database: Connection,
  id: string,
  entries: readonly LogEntry[],
  hasRoom: () => Promise<boolean>,
): Promise<Appended> {
  const [first, revision] = [entries[0], entries[0].position - 1];
  const event = PLACEHOLDER + randomUUID();
  const pending = entries.with(0, { ...first, event });
  const step = <T>(work: (transaction: Connection) => Promise<T>): Promise<T | "overtaken"> =>
    inTransaction(database, async (transaction) =>
      (await new SqlLogs(transaction, GROUPS).lock(id, "revision")) === revision
        ? work(transaction)
        : "overtaken",
    );
  const isOwn = async ({ db }: Connection): Promise<boolean> => {
    const { rows } = await sql`select 1 from box_group_entries
      where group_id = ${id} and position = ${first.position} and event = ${event}`.execute(db);
    return rows.length > 0;
  };
  // If this fails, the group's next write does it.
  const clearUp = (): Promise<unknown> =>
    step(async (on) => (await isOwn(on)) && dropPending(on, id, revision)).catch(() => {});
  for (let from = 0; from < entries.length; from += ENTRIES_A_STEP) {
    if (from > 0 && !(await hasRoom())) {
      await clearUp();
      return "full";
    }
    const outcome = await step<Appended>(async (on) => {
      if (from === 0) await dropPending(on, id, revision);
      else if (!(await isOwn(on))) return "displaced";
      await insert(on, id, pending.slice(from, from + ENTRIES_A_STEP));
      if (from + ENTRIES_A_STEP >= entries.length) {
        await new SqlLogs(on, GROUPS).replace(id, [first]);
        await endAt(on, id, entries);
      }
      return "stored";
    }).catch(async (error: unknown) => {
      await clearUp();
      throw error;
    });
    if (outcome !== "stored") return outcome;
  }
  return "stored";
}

/**
 * Takes names out of the games that only repeat them, a few in each commit. People get their names
 * from the entries that are left, so the group is the same if the erasure goes no further.
 */
export async function beginErasure(
  database: Connection,
  id: string,
  erasure: Erasure,
): Promise<BegunErasure> {
  const [begun, unseen] = [{ erasure, left: [] as number[], next: 1 }, new Set(erasure.people)];
  function repeat(entry: LogEntry): LogEntry | null {
    begun.next = entry.position + 1;
    const replacement = erased(id, erasure, entry);
    if (!replacement) return null;
    const { people = [] } = JSON.parse(entry.event) as { people?: PersonId[] };
    const isFirst = people.filter((person) => unseen.delete(person)).length > 0;
    if (entry.record && !isFirst) return replacement;
    begun.left.push(entry.position);
    return null;
  }
  for (let from = 0; from < begun.next; ) {
    from = begun.next;
    await inTransaction(database, async (transaction) => {
      const groups = new SqlLogs(transaction, GROUPS);
      await groups.lock(id, "revision");
      await groups.rewrite(id, repeat, from, ENTRIES_A_COMMIT);
    });
  }
  return begun;
}
