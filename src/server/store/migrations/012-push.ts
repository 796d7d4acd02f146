import { type Migration, sql } from "kysely";

export const push: Migration = {
  async up(db) {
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
    // The latest wait that each player was told of.
    await sql`
      create table box_push_sent (
        code text not null references box_tables on delete cascade,
        member integer not null,
        wait text not null,
        position integer not null,
        primary key (code, member)
      )`.execute(db);
  },
};
