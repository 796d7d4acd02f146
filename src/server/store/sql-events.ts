import { randomUUID } from "node:crypto";
import { setImmediate as nextTurn } from "node:timers/promises";
import { type Kysely, sql } from "kysely";
import type { StoredEvent } from "../../table/private-table.js";
import { batched } from "./batch.js";
import type { Dialect, Schema } from "./migrations.js";
import type { EventStore } from "./store.js";
import { DamagedTable } from "./store.js";
import { decoded, type Text, textColumn } from "./text-column.js";

type Row = Schema["box_entries"];

/** A row as it is read: nothing in it is trusted yet. */
interface RawRow {
  stretch: number;
  position: number;
  time: number | string;
  event: Text;
  secret: Text | null;
}

/** Part of a table's log. */
interface Stretch {
  readonly code: string;
  readonly from: number;
  readonly limit: number;
}

const ROWS_A_COMMIT = 100;
const STRETCHES_A_QUERY = 50;
const TABLES_A_SWEEP = 20;

function rowOf(code: string, { position, time, event, secret }: StoredEvent, waits = false): Row {
  const text = JSON.stringify(event);
  return { code, position, time, event: text, secret: secret ?? null, waits: Number(waits) };
}

function eventOf(code: string, { position, time, event, secret }: RawRow): StoredEvent {
  try {
    const stored = { position, time: Number(time), event: JSON.parse(decoded(event)) };
    return secret ? { ...stored, secret: decoded(secret) } : stored;
  } catch {
    throw new DamagedTable(code, `event ${position} cannot be read`);
  }
}

function isMissingTable(error: unknown): boolean {
  const { code } = error as { code?: string };
  return code === "23503" || code === "SQLITE_CONSTRAINT_FOREIGNKEY";
}

/** Stores rows in one commit, and says for each whether it won its position. */
async function insert(db: Kysely<Schema>, rows: Row[]): Promise<boolean[]> {
  const place = ({ code, position }: Pick<Row, "code" | "position">): string =>
    `${code} ${position}`;
  const firsts = new Map(rows.toReversed().map((row) => [place(row), row]));
  // Processes that insert in the same order cannot deadlock.
  const ordered = [...firsts.keys()].sort().map((key) => firsts.get(key) as Row);
  try {
    const stored = await db
      .insertInto("box_entries")
      .values(ordered)
      .onConflict((conflict) => conflict.doNothing())
      .returning(["code", "position"])
      .execute();
    const winners = new Set(stored.map((row) => firsts.get(place(row))));
    return rows.map((row) => winners.has(row));
  } catch (error) {
    if (!isMissingTable(error)) throw error;
    if (rows.length === 1) return [false];
    const answers: boolean[] = [];
    for (const row of rows) answers.push(...(await insert(db, [row])));
    return answers;
  }
}

async function insertTable(transaction: Kysely<Schema>, first: Row): Promise<boolean> {
  const added = await transaction
    .insertInto("box_tables")
    .values({ code: first.code, created: Number(first.time) })
    .onConflict((conflict) => conflict.doNothing())
    .returning("code")
    .execute();
  return added.length > 0 && (await insert(transaction, [first]))[0];
}

async function select(
  db: Kysely<Schema>,
  dialect: Dialect,
  stretches: Stretch[],
): Promise<RawRow[][]> {
  const queries = stretches.map(
    ({ code, from, limit }, index) => sql`select * from (
      select ${sql.lit(index)} as stretch, cast(position as integer) as position,
        cast(time as bigint) as time, ${textColumn(dialect, "event")} as event,
        ${textColumn(dialect, "secret")} as secret
      from box_entries e where code = ${code} and e.position >= ${from}
      order by e.position limit ${limit}) as stretch`,
  );
  const { rows } = await sql<RawRow>`${sql.join(queries, sql` union all `)}`.execute(db);
  const answers = stretches.map((): RawRow[] => []);
  for (const row of rows.sort((a, b) => a.position - b.position)) answers[row.stretch].push(row);
  return answers;
}

/** Deletes a few at a time, in order of code, so that a sweep never holds up play. */
async function expire(
  db: Kysely<Schema>,
  dialect: Dialect,
  before: number,
  waitingBefore: number,
): Promise<string[]> {
  const expired: string[] = [];
  for (let after = ""; ; await nextTurn()) {
    const { rows } = await sql<{ code: Text }>`
      delete from box_tables where code in (
        select code from box_tables t
        where code > ${after} and created < ${before} and (
          select time < ${before} and (waits = 0 or time < ${waitingBefore})
          from box_entries e where e.code = t.code order by position desc limit 1)
        order by code limit ${TABLES_A_SWEEP})
      returning ${textColumn(dialect, "code")} as code`.execute(db);
    if (rows.length === 0) return expired;
    expired.push(...rows.map(({ code }) => decoded(code)).sort());
    after = expired[expired.length - 1];
  }
}

/** Only a real write meets a full disk, a read-only database or a lock. */
function writeAndDelete(db: Kysely<Schema>): Promise<void> {
  const code = `health ${randomUUID()}`;
  return db.transaction().execute(async (transaction) => {
    await insertTable(transaction, {
      code,
      position: 1,
      time: 0,
      event: "",
      secret: null,
      waits: 0,
    });
    await transaction.deleteFrom("box_tables").where("code", "=", code).execute();
  });
}

/** The event store, in SQL that SQLite and PostgreSQL both speak. */
export function sqlEventStore(db: Kysely<Schema>, dialect: Dialect): EventStore {
  const insertSoon = batched(ROWS_A_COMMIT, (rows: Row[]) => insert(db, rows));
  const selectSoon = batched(STRETCHES_A_QUERY, (all: Stretch[]) => select(db, dialect, all));
  // However many ask at once, they share one write.
  const pingSoon = batched(Infinity, (all: null[]) => writeAndDelete(db).then(() => all));
  return {
    create: (code, first, waits) =>
      db
        .transaction()
        .execute((transaction) => insertTable(transaction, rowOf(code, first, waits))),
    append: (code, entry, waits) => insertSoon(rowOf(code, entry, waits)),
    // Rows are decoded outside their batch, so that a damaged one fails its own table alone.
    read: async (code, from, limit) =>
      (await selectSoon({ code, from, limit })).map((row) => eventOf(code, row)),
    async count() {
      const rows = await db
        .selectFrom("box_tables")
        .select(({ fn }) => fn.countAll().as("tables"))
        .execute();
      return Number(rows[0].tables);
    },
    expire: (before, waitingBefore = before) => expire(db, dialect, before, waitingBefore),
    ping: async () => void (await pingSoon(null)),
  };
}
