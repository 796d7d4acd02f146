import { sql } from "kysely";
import type { Connection } from "../log/sql-logs.js";
import { mergeHistories } from "./history-store.js";

/** Runs in the merge's transaction, with both profiles locked. What it leaves behind is deleted with `from`. */
type Move = (transaction: Connection, from: string, into: string) => Promise<unknown>;

/** For a table whose column `profile` is in no unique key. */
function rowsOf(table: string): Move {
  return ({ db }, from, into) =>
    sql`update ${sql.table(table)} set profile = ${into} where profile = ${from}`.execute(db);
}

/** How all that belongs to a profile follows it into another. A device keeps its id. */
export const MOVES: readonly Move[] = [
  rowsOf("box_profile_keys"),
  rowsOf("box_profile_seats"),
  mergeHistories,
];
