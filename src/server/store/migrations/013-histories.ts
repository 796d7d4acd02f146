import { type Migration, sql } from "kysely";

export const histories: Migration = {
  async up(db) {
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
  },
};
