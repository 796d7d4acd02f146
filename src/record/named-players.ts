// Everyone whom a record names: its seats, and then those who have left its score sheet.
import type { Player } from "../rules/players.js";
import type { GameRecord } from "./record.js";

export function isLeaver(column: number | Player): column is Player {
  return typeof column !== "number";
}

export function playersIn({ players, sheet }: GameRecord): Player[] {
  return [...players, ...(sheet?.columns.filter(isLeaver) ?? [])];
}

/** The record with each of `playersIn` replaced. A sheet that cannot be read goes: it may hold names too. */
export function withPlayers(
  record: GameRecord,
  replace: (player: Player, index: number) => Player,
): GameRecord {
  const unread = record.unread && { unread: { ...record.unread, sheet: undefined } };
  const seated = { ...record, ...unread, players: record.players.map(replace) };
  if (!record.sheet) return seated;
  let index = record.players.length;
  const columns = record.sheet.columns.map((each) =>
    isLeaver(each) ? replace(each, index++) : each,
  );
  return { ...seated, sheet: { ...record.sheet, columns } };
}
