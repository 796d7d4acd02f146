import { type Kysely, type Migration, Migrator, sql } from "kysely";
import type { LogEntry } from "../../group/log.js";
import type { StoredKeys } from "./group-store.js";
import { decoded, type Text, textColumn } from "./text-column.js";

export type Dialect = "sqlite" | "postgres";

/** The channel on which PostgreSQL announces each new entry. */
export const CHANNEL = "shut_the_box";

/** The schema after every migration. PostgreSQL gives a `bigint` back as text. */
export interface Schema {
  box_tables: { code: string; created: number };
  box_entries: {
    code: string;
    position: number;
    time: number | string;
    event: string;
    secret: string | null;
    /** 1 if the table waits for its players from this event on. */
    waits: number;
  };
  box_groups: StoredKeys & { id: string; revision: number; used: number | string };
  box_group_entries: LogEntry & { group_id: string };
}

function readable(text: Text): { rules?: object } | null {
  try {
    return JSON.parse(decoded(text));
  } catch {
    return null;
  }
}

/** A released migration never changes. */
function migrations(dialect: Dialect): Record<string, Migration> {
  return {
    "001-tables-and-entries": {
      async up(db) {
        await sql`
          create table if not exists box_tables (
            code text not null primary key,
            created bigint not null
          )`.execute(db);
        await sql`
          create table if not exists box_entries (
            code text not null references box_tables on delete cascade,
            position integer not null,
            time bigint not null,
            event text not null,
            secret text,
            primary key (code, position)
          ) ${sql.raw(dialect === "sqlite" ? "without rowid" : "")}`.execute(db);
        if (dialect === "sqlite") return;
        // As a trigger, the bulletin goes out exactly when the entry commits.
        await sql`
          create function box_announce() returns trigger language plpgsql as $$ begin
            perform pg_notify(${sql.lit(CHANNEL)}, json_build_object(
              'kind', 'entry', 'code', new.code, 'position', new.position)::text);
            return null;
          end $$`.execute(db);
        await sql`
          create trigger box_announce after insert on box_entries
          for each row execute function box_announce()`.execute(db);
      },
    },
    "002-tables-that-wait": {
      async up(db) {
        await sql`alter table box_entries add column waits smallint not null default 0`.execute(db);
      },
    },
    "003-groups": {
      async up(db) {
        await sql`
          create table box_groups (
            id text not null primary key,
            organiser text not null unique,
            member text not null unique,
            watch text not null unique,
            sealed text not null,
            revision integer not null,
            used bigint not null
          )`.execute(db);
        await sql`
          create table box_group_entries (
            group_id text not null references box_groups on delete cascade,
            position integer not null,
            bytes integer not null,
            event text not null,
            summary text,
            record text,
            primary key (group_id, position)
          )`.execute(db);
      },
    },
    "004-waiting-tables-and-whole-rules": {
      async up(db) {
        // Only a table's last entry decides how long it is kept.
        await sql`
          update box_entries set waits = 1 where (code, position) in (
            select code, (select max(position) from box_entries e where e.code = t.code)
            from box_tables t
            where (
              select event from box_entries e
              where e.code = t.code and (position = 1 or event like '{"type":"set-up"%')
              order by position desc limit 1
            ) like '%"turnSeconds":null%')`.execute(db);
        const { rows } = await sql<{ id: Text; position: number; text: Text }>`
          select ${textColumn(dialect, "group_id")} as id, position,
            ${textColumn(dialect, "event")} as text
          from box_group_entries where event like '%"rules":{%'`.execute(db);
        for (const { id, position, text } of rows) {
          const event = readable(text);
          // A damaged entry fails its own group when that is opened, and not the whole server.
          if (!event) continue;
          const rules = {
            start: null,
            rows: 1,
            backTiles: "next-roll",
            pass: "turn",
            ...event.rules,
          };
          const whole = JSON.stringify({ ...event, rules });
          await sql`
            update box_group_entries
            set event = ${whole}, bytes = bytes + ${whole.length - decoded(text).length}
            where group_id = ${decoded(id)} and position = ${position}`.execute(db);
        }
      },
    },
  };
}

export async function migrate(
  db: Kysely<Schema>,
  dialect: Dialect,
  schema?: string,
): Promise<void> {
  const { error } = await new Migrator({
    db,
    provider: { getMigrations: async () => migrations(dialect) },
    // Without it, Kysely takes a table of this name in any schema for its own.
    migrationTableSchema: schema,
    migrationTableName: "box_migrations",
    migrationLockTableName: "box_migrations_lock",
  }).migrateToLatest();
  if (String(error).includes("previously executed migration")) {
    throw new Error("it was made by a newer release of Shut the Box");
  }
  if (error) throw error;
}
