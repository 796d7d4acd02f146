import { type RawBuilder, sql } from "kysely";

export type Dialect = "sqlite" | "postgres";

export type Text = string | ArrayBuffer;

const utf8 = new TextDecoder("utf-8", { fatal: true });

export function decoded(text: Text): string {
  return typeof text === "string" ? text : utf8.decode(text);
}

/** libsql aborts the process on text that is not UTF-8, so SQLite gives its text as bytes. */
export function textColumn(dialect: Dialect, name: string): RawBuilder<Text> {
  return dialect === "sqlite" ? sql`cast(${sql.ref(name)} as blob)` : sql.ref(name);
}
