// Everyone whom a record names: its seats, and then those who have left its score sheet.
import type { Player } from "../rules/players.js";
import { isObject } from "../rules/unchecked.js";
import type { GameRecord } from "./record.js";

function columnsOf({ sheet }: GameRecord): unknown[] {
  return isObject(sheet) && Array.isArray(sheet.columns) ? sheet.columns : [];
}

function isLeaver(column: unknown): column is Player {
  return isObject(column) && typeof column.name === "string";
}

export function playersIn(record: GameRecord): Player[] {
  return [...record.players, ...columnsOf(record).filter(isLeaver)];
}

/** The record with each of `playersIn` replaced. */
export function withPlayers(
  record: GameRecord,
  replace: (player: Player, index: number) => Player,
): GameRecord {
  const seated = { ...record, players: record.players.map(replace) };
  let index = record.players.length;
  const columns = columnsOf(record).map((each) => (isLeaver(each) ? replace(each, index++) : each));
  return index === record.players.length
    ? seated
    : { ...seated, sheet: { ...(record.sheet as object), columns } };
}
