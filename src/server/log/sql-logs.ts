// All the logs of one kind, in SQL that SQLite and PostgreSQL both speak.
import { setImmediate as nextTurn } from "node:timers/promises";
import { type Kysely, type RawBuilder, sql } from "kysely";
import { batched } from "./batch.js";
import { DamagedLog, ENTRIES_A_COMMIT, type Entry, pagesOf, type Read } from "./log.js";
import { type Dialect, decoded, type Text, textColumn } from "./text-column.js";

/** A database, or a transaction in it. */
export interface Connection {
  readonly db: Kysely<unknown>;
  readonly dialect: Dialect;
}

type Column<Row> = Exclude<keyof Row, "position"> & string;

/** Where a kind of log is stored: one table with a row for each log, and one with their entries. */
export interface Layout<Row extends Entry> {
  readonly kind: string;
  /** If the head has a column for the log's `end`, entries past that are not read. */
  readonly heads: { readonly table: string; readonly id: string; readonly end?: string };
  readonly entries: { readonly table: string; readonly id: string };
  readonly columns: Record<Column<Row>, "text" | "number">;
}

interface Stretch {
  readonly id: string;
  readonly from: number;
  readonly limit: number;
}

/** A row as it is read: nothing in it is trusted yet. */
type RawRow = Entry & { stretch: number } & Record<string, Text | number | null>;

type Owned<Row> = readonly [id: string, row: Row];

/** A commit costs more than the action in it, so on a busy server several wait to share one. */
const GATHER_MS = 3;
const STRETCHES_A_QUERY = 50;
const ENTRIES_A_REWRITE = 200;

/** SQLite keeps this number in the file's header. It is 1 while the file may hold text that was rewritten. */
export const TRACES_FLAG = "pragma user_version";

function isMissingHead(error: unknown): boolean {
  const { code } = error as { code?: string };
  return code === "23503" || code === "SQLITE_CONSTRAINT_FOREIGNKEY";
}

export function inTransaction<T>(
  { db, dialect }: Connection,
  work: (transaction: Connection) => Promise<T>,
): Promise<T> {
  return db.transaction().execute((transaction) => work({ db: transaction, dialect }));
}

/** Any method rejects while the database is away. Calls that come together share a query or a commit. */
export class SqlLogs<Row extends Entry> {
  readonly #on: Connection;
  readonly #layout: Layout<Row>;
  readonly #columns: Column<Row>[];
  readonly #heads: RawBuilder<unknown>;
  readonly #headId: RawBuilder<unknown>;
  readonly #appendSoon = batched(
    ENTRIES_A_COMMIT,
    (rows: Owned<Row>[]) => this.#race(rows),
    GATHER_MS,
  );

  constructor(on: Connection, layout: Layout<Row>) {
    this.#on = on;
    this.#layout = layout;
    this.#columns = Object.keys(layout.columns) as Column<Row>[];
    this.#heads = sql.table(layout.heads.table);
    this.#headId = sql.ref(layout.heads.id);
  }

  /** Begins a log, with these values in its head. False if the id is taken. */
  async create(id: string, head: Record<string, string | number>): Promise<boolean> {
    const { rows } = await sql`
      insert into ${this.#heads} (${this.#headId}, ${sql.join(Object.keys(head).map(sql.ref))})
      values (${id}, ${sql.join(Object.values(head))})
      on conflict do nothing returning 1`.execute(this.#on.db);
    return rows.length > 0;
  }

  /** Resolves once the entry is stored. False if its position is taken, or the log is gone. */
  append(id: string, row: Row): Promise<boolean> {
    return this.#appendSoon([id, row]);
  }

  /** In a transaction, stores one log's entries in order. Gives the first whose position is taken. */
  async appendAll(id: string, rows: readonly Row[]): Promise<Row | undefined> {
    for (let from = 0; from < rows.length; from += ENTRIES_A_COMMIT) {
      const some = rows.slice(from, from + ENTRIES_A_COMMIT);
      const stored = await this.#insert(
        some.map((row) => [id, row]),
        sql`do nothing`,
      );
      if (stored.length < some.length)
        return some.find((row) => !stored.some(({ position }) => position === row.position));
    }
    return undefined;
  }

  /** Reads these columns alone. An entry that is not text is a `DamagedLog`. */
  reader<C extends Column<Row>>(...columns: C[]): Read<Entry & Pick<Row, C>> {
    const selectSoon = batched(STRETCHES_A_QUERY, (all: Stretch[]) => this.#select(columns, all));
    // Rows are decoded outside their batch, so that a damaged one fails its own log alone.
    return async (id, from, limit) =>
      (await selectSoon({ id, from, limit })).map((row) => this.#decode(id, columns, row));
  }

  /** Keeps a log's other lockers waiting until the transaction ends. Gives a number of its head, or null if it is gone. */
  async lock(id: string, column: string): Promise<number | null> {
    // A SQLite transaction has locked the whole file already.
    const { rows } = await sql<{ value: number | string }>`
      select cast(${sql.ref(column)} as bigint) as value from ${this.#heads} where ${this.#headId} = ${id}
      ${sql.raw(this.#on.dialect === "postgres" ? "for update" : "")}`.execute(this.#on.db);
    return rows.length > 0 ? Number(rows[0].value) : null;
  }

  /**
   * In a transaction, replaces each entry for which `replacement` gives another, from a position to
   * the end or for `limit` entries. Says whether any was.
   */
  async rewrite(
    id: string,
    replacement: (row: Row) => Row | null,
    from = 1,
    limit?: number,
  ): Promise<boolean> {
    const read = this.reader(...this.#columns) as Read<Row>;
    let hasChanged = false;
    const pages = limit
      ? [await read(id, from, limit)]
      : pagesOf(read, id, from, ENTRIES_A_REWRITE);
    for await (const page of pages) {
      const rows = page.flatMap((row) => replacement(row) ?? []);
      await this.replace(id, rows);
      hasChanged ||= rows.length > 0;
    }
    if (hasChanged && this.#on.dialect === "sqlite") {
      await sql.raw(`${TRACES_FLAG} = 1`).execute(this.#on.db);
    }
    return hasChanged;
  }

  async replace(id: string, rows: readonly Row[]): Promise<void> {
    if (rows.length === 0) return;
    const anew = this.#columns.map((name) => sql`${sql.ref(name)} = excluded.${sql.ref(name)}`);
    await this.#insert(
      rows.map((row) => [id, row]),
      sql`do update set ${sql.join(anew)}`,
    );
  }

  async count(): Promise<number> {
    const { rows } = await sql<{ logs: number | string }>`
      select count(*) as logs from ${this.#heads}`.execute(this.#on.db);
    return Number(rows[0].logs);
  }

  async remove(id: string): Promise<void> {
    await sql`delete from ${this.#heads} where ${this.#headId} = ${id}`.execute(this.#on.db);
  }

  /** Deletes the logs whose `head` meets a condition, a few at a time so as never to hold up play. Gives their ids. */
  async expire(isIdle: RawBuilder<unknown>, atOnce: number): Promise<string[]> {
    const { db, dialect } = this.#on;
    const [heads, id] = [this.#heads, this.#headId];
    const expired: string[] = [];
    for (; ; await nextTurn()) {
      const { rows } = await sql<{ id: Text }>`
        delete from ${heads} where ${id} in (
          select ${id} from ${heads} head where ${id} > ${expired.at(-1) ?? ""} and ${isIdle}
          order by ${id} limit ${atOnce})
        returning ${textColumn(dialect, this.#layout.heads.id)} as id`.execute(db);
      if (rows.length === 0) return expired;
      expired.push(...rows.map((row) => decoded(row.id)).sort());
    }
  }

  async #insert(
    owned: readonly Owned<Row>[],
    ifTaken: RawBuilder<unknown>,
  ): Promise<(Entry & { id: string })[]> {
    const { table, id } = this.#layout.entries;
    // The builder takes a row's values as one list, where `sql` would make a node of each.
    const values = owned.map(([owner, row]) => {
      const cells: Record<string, unknown> = { [id]: owner, position: row.position };
      for (const name of this.#columns) cells[name] = row[name];
      return cells;
    });
    const db = this.#on.db as Kysely<Record<string, Record<string, unknown>>>;
    const ending = sql`on conflict (${sql.ref(id)}, position) ${ifTaken} returning ${sql.ref(id)} as id, position`;
    const insert = db.insertInto(table).values(values).modifyEnd(ending);
    const { rows } = await db.executeQuery<Entry & { id: string }>(insert.compile());
    return rows;
  }

  /** Stores rows at once, and says for each whether it won its position. */
  async #race(owned: Owned<Row>[]): Promise<boolean[]> {
    const place = (id: string, { position }: Entry): string =>
      `${id} ${String(position).padStart(10)}`;
    const firsts = new Map(owned.toReversed().map((each) => [place(...each), each]));
    // Processes that insert in the same order cannot deadlock.
    const ordered = [...firsts.keys()].sort().map((key) => firsts.get(key) as Owned<Row>);
    try {
      const stored = await this.#insert(ordered, sql`do nothing`);
      const winners = new Set(stored.map((row) => firsts.get(place(row.id, row))));
      return owned.map((each) => winners.has(each));
    } catch (error) {
      if (!isMissingHead(error)) throw error;
      if (owned.length === 1) return [false];
      const answers: boolean[] = [];
      for (const each of owned) answers.push(...(await this.#race([each])));
      return answers;
    }
  }

  async #select(columns: readonly Column<Row>[], stretches: Stretch[]): Promise<RawRow[][]> {
    const { db, dialect } = this.#on;
    const { heads, entries, columns: types } = this.#layout;
    // Within the inner query, it makes PostgreSQL sort the rest of a new log for every page.
    const upToEnd = (id: string): RawBuilder<unknown> =>
      heads.end
        ? sql`where stretch.position <= (select ${sql.ref(heads.end)} from ${this.#heads} where ${this.#headId} = ${id})`
        : sql``;
    const cells = columns.map((name) => {
      const ref = sql.ref(name);
      return sql`${types[name] === "text" ? textColumn(dialect, name) : sql`cast(${ref} as bigint)`} as ${ref}`;
    });
    const queries = stretches.map(
      ({ id, from, limit }, index) => sql`select * from (
        select ${sql.lit(index)} as stretch, cast(position as integer) as position, ${sql.join(cells)}
        from ${sql.table(entries.table)} e where ${sql.ref(entries.id)} = ${id} and e.position >= ${from}
        order by e.position limit ${limit}) as stretch ${upToEnd(id)}`,
    );
    const { rows } = await sql<RawRow>`${sql.join(queries, sql` union all `)}`.execute(db);
    const answers = stretches.map((): RawRow[] => []);
    for (const row of rows.sort((a, b) => a.position - b.position)) answers[row.stretch].push(row);
    return answers;
  }

  #decode<C extends Column<Row>>(id: string, columns: C[], raw: RawRow): Entry & Pick<Row, C> {
    const { kind, columns: types } = this.#layout;
    const row: Record<string, unknown> = { position: raw.position };
    try {
      for (const name of columns) {
        const value = raw[name];
        // PostgreSQL gives a `bigint` as text.
        row[name] = types[name] === "number" ? Number(value) : value && decoded(value as Text);
      }
    } catch {
      throw new DamagedLog(kind, id, raw.position, "cannot be read");
    }
    return row as Entry & Pick<Row, C>;
  }
}
