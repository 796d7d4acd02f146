import { type GameRecord, newRecord } from "../../../../record/record.js";
import { recordOf, sheetOf } from "../../../../record/sheet/in-record.js";
import type { Sheet } from "../../../../record/sheet/sheet.js";

/** The record of a result whose sheet was edited. It keeps its dice if only who played has changed. */
export function correctedRecord(held: GameRecord, sheet: Sheet): GameRecord {
  // What else the record held, such as a proof of its dice, is not true of other turns.
  const blank = newRecord(sheet.rules, []);
  const [before, after] = [recordOf(sheetOf(held), blank), recordOf(sheet, blank)];
  const isSamePlay = JSON.stringify(before.actions) === JSON.stringify(after.actions);
  // Without a sheet of its own, a record's seats are the columns.
  return isSamePlay && !held.sheet
    ? { ...held, players: sheet.columns.map(({ player }) => player) }
    : after;
}
