import { type RawBuilder, sql } from "kysely";
import type { Connection } from "../log/sql-logs.js";
import { decoded, type Text, textColumn } from "../log/text-column.js";

export const IDS_A_QUERY = 500;

/** Every value comes as text, and null as an empty one. */
export async function select<Column extends string>(
  { db, dialect }: Connection,
  columns: Column[],
  from: RawBuilder<unknown>,
): Promise<Record<Column, string>[]> {
  const list = columns.map((name) => sql`${textColumn(dialect, name)} as ${sql.ref(name)}`);
  const { rows } = await sql<
    Record<Column, Text | null>
  >`select ${sql.join(list)} from ${from}`.execute(db);
  const texts = rows.map((row) => columns.map((name) => [name, decoded(row[name] ?? "")]));
  return texts.map((row) => Object.fromEntries(row));
}

/** Those of some values that stand in a column of these rows. */
export async function among(
  on: Connection,
  column: string,
  all: readonly string[],
  rows: RawBuilder<unknown>,
): Promise<Set<string>> {
  const found = new Set<string>();
  for (let at = 0; at < all.length; at += IDS_A_QUERY) {
    const some = sql`${rows} and ${sql.ref(column)} in (${sql.join(all.slice(at, at + IDS_A_QUERY))})`;
    for (const row of await select(on, [column], some)) found.add(row[column]);
  }
  return found;
}
