import { sql } from "kysely";
import type { Connection } from "../log/sql-logs.js";
import { mergeHistories } from "./history-store.js";

/** Runs in the merge's transaction, with both profiles locked. What it leaves behind is deleted with `from`. */
type Move = (transaction: Connection, from: string, into: string) => Promise<unknown>;

/** For a table whose rows of two profiles cannot clash. */
function rowsOf(table: string): Move {
  return ({ db }, from, into) =>
    sql`update ${sql.table(table)} set profile = ${into} where profile = ${from}`.execute(db);
}

const noteFormerId: Move = ({ db }, from, into) =>
  sql`insert into box_merged_profiles (profile, former) values (${into}, ${from})`.execute(db);

/** How all that belongs to a profile follows it into another. A device keeps its id. */
export const MOVES: readonly Move[] = [
  rowsOf("box_profile_keys"),
  rowsOf("box_profile_seats"),
  rowsOf("box_merged_profiles"),
  noteFormerId,
  mergeHistories,
];
