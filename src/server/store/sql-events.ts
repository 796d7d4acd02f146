import { setImmediate as nextTurn } from "node:timers/promises";
import { type Kysely, sql } from "kysely";
import type { StoredEvent } from "../../table/private-table.js";
import { batched } from "./batch.js";
import type { Schema } from "./migrations.js";
import type { EventStore } from "./store.js";

type Row = Schema["box_entries"];

/** Part of a table's log, both ends included. */
interface Stretch {
  readonly code: string;
  readonly from: number;
  readonly to: number;
}

const ROWS_A_COMMIT = 100;
const STRETCHES_A_QUERY = 50;
const TABLES_A_SWEEP = 20;

function rowOf(code: string, { position, time, event, secret }: StoredEvent): Row {
  return { code, position, time, event: JSON.stringify(event), secret: secret ?? null };
}

function entryOf({ position, time, event, secret }: Row): StoredEvent {
  return { position, time: Number(time), event: JSON.parse(event), ...(secret && { secret }) };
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

async function select(db: Kysely<Schema>, stretches: Stretch[]): Promise<StoredEvent[][]> {
  const conditions = stretches.map(
    ({ code, from, to }) => sql`(code = ${code} and position between ${from} and ${to})`,
  );
  const { rows } = await sql<Row>`
    select * from box_entries where ${sql.join(conditions, sql` or `)}`.execute(db);
  return stretches.map(({ code, from, to }) =>
    rows
      .filter((row) => row.code === code && row.position >= from && row.position <= to)
      .map(entryOf)
      .sort((a, b) => a.position - b.position),
  );
}

/** Deletes a few at a time, in order of code, so that a sweep never holds up play. */
async function expire(db: Kysely<Schema>, before: number): Promise<string[]> {
  const expired: string[] = [];
  for (let after = ""; ; await nextTurn()) {
    const idle = db
      .selectFrom("box_tables as t")
      .select("t.code")
      .where("t.code", ">", after)
      .where("t.created", "<", before)
      .where(
        ({ selectFrom }) =>
          selectFrom("box_entries as e")
            .select("e.time")
            .whereRef("e.code", "=", "t.code")
            .orderBy("e.position", "desc")
            .limit(1),
        "<",
        before,
      )
      .orderBy("t.code")
      .limit(TABLES_A_SWEEP);
    const rows = await db
      .deleteFrom("box_tables")
      .where("code", "in", idle)
      .returning("code")
      .execute();
    if (rows.length === 0) return expired;
    expired.push(...rows.map(({ code }) => code).sort());
    after = expired[expired.length - 1];
  }
}

/** The logs, in SQL that SQLite and PostgreSQL both speak. */
export function sqlEventStore(db: Kysely<Schema>): EventStore {
  const insertSoon = batched(ROWS_A_COMMIT, (rows: Row[]) => insert(db, rows));
  const selectSoon = batched(STRETCHES_A_QUERY, (stretches: Stretch[]) => select(db, stretches));
  return {
    create: (code, first) =>
      db.transaction().execute(async (transaction) => {
        const added = await transaction
          .insertInto("box_tables")
          .values({ code, created: first.time })
          .onConflict((conflict) => conflict.doNothing())
          .returning("code")
          .execute();
        return added.length > 0 && (await insert(transaction, [rowOf(code, first)]))[0];
      }),
    append: (code, entry) => insertSoon(rowOf(code, entry)),
    read: (code, from, limit) => selectSoon({ code, from, to: from + limit - 1 }),
    async count() {
      const rows = await db
        .selectFrom("box_tables")
        .select(({ fn }) => fn.countAll().as("tables"))
        .execute();
      return Number(rows[0].tables);
    },
    expire: (before) => expire(db, before),
    ping: async () => void (await db.selectFrom("box_tables").select("code").limit(1).execute()),
  };
}
