import { type Cell, type Entry, entryScore, type Sheet } from "../../../record/sheet/sheet.js";
import { shownName } from "../../../text/player.js";
import { scoreText } from "../../../text/score.js";

export function aboutCell(
  { columns }: Sheet,
  { column, round }: Cell,
): { name: string; round: number } {
  return { name: shownName(columns[column].player.name), round: round + 1 };
}

export function aboutEntry(
  sheet: Sheet,
  entry: Entry,
): { name: string; round: number; score: string } {
  return { ...aboutCell(sheet, entry), score: scoreText(sheet.rules, entryScore(sheet, entry)) };
}
