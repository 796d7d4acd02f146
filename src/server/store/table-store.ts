import { randomUUID } from "node:crypto";
import { sql } from "kysely";
import { type Erasure, standIn } from "../../ledger/erasure.js";
import type { TableEvent } from "../../table/events.js";
import type { StoredEvent } from "../../table/private-table.js";
import { batched } from "../log/batch.js";
import { DamagedLog, type Read } from "../log/log.js";
import { type Connection, inTransaction, type Layout, SqlLogs } from "../log/sql-logs.js";
import { decoded, type Text, textColumn } from "../log/text-column.js";

/** Where a match of a group's table ends, or is about to. */
export interface Ending {
  readonly code: string;
  readonly position: number;
}

/** Every table's log of events. Any method rejects while the database is away. */
export interface EventStore {
  /** Stores a new table with its first event. False if the code is taken. */
  create(code: string, first: StoredEvent, waits?: boolean): Promise<boolean>;
  /**
   * Resolves once the event is durable. False if its position is taken or the table is gone.
   * `waits` says that the table waits for its players from this event on, and is kept longer.
   */
  append(code: string, entry: StoredEvent, waits?: boolean): Promise<boolean>;
  read: Read<StoredEvent>;
  count(): Promise<number>;
  /** Deletes the tables that have been idle since a time, and gives their codes. */
  expire(before: number, waitingBefore?: number): Promise<string[]>;
  /** Rejects unless a table can be written now. */
  ping(): Promise<void>;
  /** Those that their groups may not have heard of. */
  readonly endings: {
    add(ending: Ending): Promise<unknown>;
    all(): Promise<Ending[]>;
    remove(ending: Ending): Promise<unknown>;
  };
}

interface Row {
  readonly position: number;
  readonly time: number;
  readonly event: string;
  readonly secret: string | null;
  readonly waits: number;
}

const TABLES: Layout<Row> = {
  kind: "table",
  heads: { table: "box_tables", id: "code" },
  entries: { table: "box_entries", id: "code" },
  columns: { time: "number", event: "text", secret: "text", waits: "number" },
};

const TABLES_A_SWEEP = 20;

function rowOf({ position, time, event, secret }: StoredEvent, waits = false): Row {
  return {
    position,
    time,
    event: JSON.stringify(event),
    secret: secret ?? null,
    waits: Number(waits),
  };
}

function eventOf(code: string, { position, time, event, secret }: Omit<Row, "waits">): StoredEvent {
  try {
    const stored = { position, time, event: JSON.parse(event) };
    return secret ? { ...stored, secret } : stored;
  } catch {
    throw new DamagedLog(TABLES.kind, code, position, "cannot be read");
  }
}

async function begin(tables: SqlLogs<Row>, code: string, first: Row): Promise<boolean> {
  return (await tables.create(code, { created: first.time })) && tables.append(code, first);
}

/** Only a real write meets a full disk, a read-only database or a lock. */
async function writeAndDelete(transaction: Connection): Promise<void> {
  const [tables, code] = [new SqlLogs(transaction, TABLES), `health ${randomUUID()}`];
  await begin(tables, code, rowOf({ position: 1, time: 0, event: { type: "sealed" } }));
  await tables.remove(code);
}

/** Null if the event seats none of those people. */
function erasedFromEvent(erasure: Erasure, event: TableEvent): TableEvent | null {
  const erased = <S extends { name: string; person?: number }>(sitter: S): S | null => {
    const name = standIn(erasure, sitter.name, sitter.person ?? null);
    return name ? { ...sitter, name } : null;
  };
  if (event.type === "opened") return erased(event);
  const player = event.type === "sat" && !event.player.bot && erased(event.player);
  return player ? { type: "sat", player } : null;
}

/** Takes the names out of the tables that were opened from a group. Gives the codes of those that changed. */
export async function eraseFromTables(
  transaction: Connection,
  group: string,
  erasure: Erasure,
): Promise<string[]> {
  const { rows } = await sql<{ code: Text }>`
    select ${textColumn(transaction.dialect, "code")} as code from box_tables t
    where (select event from box_entries e where e.code = t.code and position = 1)
      like ${`%"group":"${group}"%`}`.execute(transaction.db);
  const [tables, changed] = [new SqlLogs(transaction, TABLES), [] as string[]];
  for (const code of rows.map((row) => decoded(row.code))) {
    const erased = (row: Row): Row | null => {
      const event = erasedFromEvent(erasure, eventOf(code, row).event);
      return event && { ...row, event: JSON.stringify(event) };
    };
    if (await tables.rewrite(code, erased)) changed.push(code);
  }
  return changed;
}

function endingsOn({ db, dialect }: Connection): EventStore["endings"] {
  return {
    add: ({ code, position }) =>
      sql`insert into box_endings (code, position) values (${code}, ${position})
        on conflict do nothing`.execute(db),
    async all() {
      const { rows } = await sql<{ code: Text; position: number }>`
        select ${textColumn(dialect, "code")} as code, position from box_endings`.execute(db);
      return rows.map(({ code, position }) => ({ code: decoded(code), position }));
    },
    remove: ({ code, position }) =>
      sql`delete from box_endings where code = ${code} and position = ${position}`.execute(db),
  };
}

export function tableStore(on: Connection): EventStore {
  const tables = new SqlLogs(on, TABLES);
  const read = tables.reader("time", "event", "secret");
  // However many ask at once, they share one write.
  const pingSoon = batched(Infinity, (all: null[]) =>
    inTransaction(on, writeAndDelete).then(() => all),
  );
  return {
    create: (code, first, waits) =>
      inTransaction(on, (own) => begin(new SqlLogs(own, TABLES), code, rowOf(first, waits))),
    append: (code, entry, waits) => tables.append(code, rowOf(entry, waits)),
    read: async (code, from, limit) =>
      (await read(code, from, limit)).map((row) => eventOf(code, row)),
    count: () => tables.count(),
    expire: (before, waitingBefore = before) =>
      tables.expire(
        sql`created < ${before} and (
          select time < ${before} and (waits = 0 or time < ${waitingBefore})
          from box_entries e where e.code = head.code order by position desc limit 1)`,
        TABLES_A_SWEEP,
      ),
    endings: endingsOn(on),
    ping: async () => void (await pingSoon(null)),
  };
}
