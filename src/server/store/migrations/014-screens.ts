import { type Migration, sql } from "kysely";

export const screens: Migration = {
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
};
