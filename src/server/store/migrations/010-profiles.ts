import { type Migration, sql } from "kysely";

export const profiles: Migration = {
  async up(db) {
    await sql`
      create table box_profiles (
        id text not null primary key,
        memberships text not null,
        used bigint not null
      )`.execute(db);
    await sql`
      create table box_profile_keys (
        id text not null primary key,
        profile text not null references box_profiles on delete cascade,
        kind text not null,
        digest text not null unique,
        sealed text not null,
        name text not null,
        added bigint not null,
        used bigint not null
      )`.execute(db);
    // A seat outlives the device that handed it over, so that the device's token stays shut out.
    await sql`
      create table box_profile_seats (
        code text not null references box_tables on delete cascade,
        digest text not null,
        profile text references box_profiles on delete set null,
        device text references box_profile_keys on delete set null,
        added bigint not null,
        primary key (digest, code)
      )`.execute(db);
    // A key that is merely unknown has expired, or is newer than a restored backup.
    await sql`
      create table box_signed_out (
        digest text not null primary key,
        ended bigint not null
      )`.execute(db);
    for (const [table, column] of [
      ["box_profile_keys", "profile"],
      ["box_profile_seats", "code"],
      ["box_profile_seats", "profile"],
      ["box_profile_seats", "device"],
    ]) {
      await db.schema.createIndex(`${table}_by_${column}`).on(table).column(column).execute();
    }
  },
};
