import { setImmediate as nextTurn } from "node:timers/promises";
import type { Kysely } from "kysely";
import type { Entry } from "../../table/ledger.js";
import { batched } from "./batch.js";
import type { Schema } from "./migrations.js";
import type { Logs } from "./store.js";

type Row = Schema["box_entries"];

const ROWS_A_COMMIT = 100;
const TABLES_A_SWEEP = 20;

function rowOf(code: string, { position, time, event, secret }: Entry): Row {
  return { code, position, time, event: JSON.stringify(event), secret: secret ?? null };
}

function entryOf({ position, time, event, secret }: Row): Entry {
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
export function sqlLogs(db: Kysely<Schema>): Logs {
  const insertSoon = batched(ROWS_A_COMMIT, (rows: Row[]) => insert(db, rows));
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
    async read(code, from, limit) {
      const rows = await db
        .selectFrom("box_entries")
        .selectAll()
        .where("code", "=", code)
        .where("position", ">=", from)
        .orderBy("position")
        .limit(limit)
        .execute();
      return rows.map(entryOf);
    },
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
