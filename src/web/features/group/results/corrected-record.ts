import { type GameRecord, newRecord } from "../../../../record/record.js";
import { recordOf, sheetOf } from "../../../../record/sheet/in-record.js";
import { matchOf } from "../../../../record/sheet/match.js";
import type { Sheet } from "../../../../record/sheet/sheet.js";

/** The record of a result whose sheet was edited. It keeps its dice if only who played has changed. */
export function correctedRecord(held: GameRecord, sheet: Sheet): GameRecord {
  const [before, after] = [sheetOf(held), sheet].map((each) =>
    JSON.stringify(matchOf(each).played.map(({ column, round, open }) => [column, round, open])),
  );
  // Without a sheet of its own, a record's seats are the columns.
  if (before === after && !held.sheet) {
    return { ...held, players: sheet.columns.map(({ player }) => player) };
  }
  // What else the record held, such as a proof of its dice, is not true of other turns.
  return recordOf(sheet, newRecord(sheet.rules, []));
}
