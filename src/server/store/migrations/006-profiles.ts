import { type Migration, sql } from "kysely";

/** Profiles, with their seats, notifications and kept History. */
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
    // A group's log names the profile that has a try, and is not rewritten when that is merged into another.
    await sql`
      create table box_merged_profiles (
        profile text not null references box_profiles on delete cascade,
        former text not null,
        primary key (profile, former)
      )`.execute(db);
    await sql`
      create table box_push_keys (
        id integer not null primary key,
        pair text not null
      )`.execute(db);
    await sql`
      create table box_push_subscriptions (
        device text not null primary key references box_profile_keys on delete cascade,
        endpoint text not null unique,
        subscription text not null
      )`.execute(db);
    // Each player's latest wait: which devices were told, and when the others may be tried, if ever.
    await sql`
      create table box_push_sent (
        code text not null references box_tables on delete cascade,
        member integer not null,
        wait text not null,
        position integer not null,
        told text not null,
        due bigint,
        primary key (code, member)
      )`.execute(db);
    await sql`
      create table box_histories (
        profile text not null primary key references box_profiles on delete cascade,
        edition text not null,
        revision integer not null,
        bytes integer not null
      )`.execute(db);
    await sql`
      create table box_history_facts (
        profile text not null references box_histories on delete cascade,
        position integer not null,
        name text not null,
        author text not null,
        bytes integer not null,
        fact text not null,
        primary key (profile, position)
      )`.execute(db);
    await sql`
      create table box_history_stamps (
        profile text not null references box_histories on delete cascade,
        position integer not null,
        stamp text not null,
        primary key (profile, position)
      )`.execute(db);
    await sql`create index box_history_facts_by_name on box_history_facts (profile, name)`.execute(
      db,
    );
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
