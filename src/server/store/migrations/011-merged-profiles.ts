import { type Migration, sql } from "kysely";

/** A group's log names the profile that has a try, and is not rewritten when that is merged into another. */
export const mergedProfiles: Migration = {
  async up(db) {
    await sql`
      create table box_merged_profiles (
        profile text not null references box_profiles on delete cascade,
        former text not null,
        primary key (profile, former)
      )`.execute(db);
  },
};
