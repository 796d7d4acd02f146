import { type Kysely, type Migration, Migrator, sql } from "kysely";
import type { Connection } from "../../log/sql-logs.js";
import type { Dialect } from "../../log/text-column.js";
import { profiles } from "./006-profiles.js";

/** The channel on which PostgreSQL announces each new entry. */
export const CHANNEL = "shut_the_box";

const TOO_NEW = "it was made by a newer release of Shut the Box";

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
    "004-waiting-tables-and-people-by-id": {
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
        await sql`
          create table box_old_groups (
            id text not null primary key references box_groups on delete cascade
          )`.execute(db);
        await sql`insert into box_old_groups select id from box_groups`.execute(db);
      },
    },
    "005-matches-for-groups": {
      async up(db) {
        await sql`
          create table box_endings (
            code text not null,
            position integer not null,
            primary key (code, position)
          )`.execute(db);
        // Until now it was for devices to report a table's matches, and they may have missed some.
        await sql`
          insert into box_endings
          select code, position from box_entries
          where position = 1 and event like '%"group":"%'`.execute(db);
      },
    },
    "006-profiles": profiles,
    "007-screens": {
      async up(db) {
        await sql`
          create table box_screens (
            group_id text not null primary key references box_groups on delete cascade,
            digest text not null unique,
            made_under text not null,
            invitation text not null,
            code text unique,
            sealed text not null,
            offered bigint not null
          )`.execute(db);
      },
    },
  };
}

/** The number of a database's latest migration, or 0. It only reads, and refuses a newer release's. */
export async function versionOf({
  db,
  dialect,
}: Connection): Promise<{ version: number; isBehind: boolean }> {
  const known = Object.keys(migrations(dialect));
  const found = await (dialect === "sqlite"
    ? sql`select 1 from sqlite_schema where name = 'box_migrations'`
    : sql`select 1 where to_regclass('box_migrations') is not null`
  ).execute(db);
  if (found.rows.length === 0) return { version: 0, isBehind: true };
  const { rows } = await sql<{ name: string }>`select name from box_migrations`.execute(db);
  if (rows.some(({ name }) => !known.includes(name))) throw new Error(TOO_NEW);
  const version = Math.max(0, ...rows.map(({ name }) => Number.parseInt(name, 10)));
  return { version, isBehind: rows.length < known.length };
}

export async function migrate(
  db: Kysely<unknown>,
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
  if (String(error).includes("previously executed migration")) throw new Error(TOO_NEW);
  if (error) throw error;
}
