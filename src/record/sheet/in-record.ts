// A sheet travels in its record: what the actions cannot hold is in the field `sheet`. So a save,
// the history, a file and a link all keep it, and any program can still replay the match.
import { checkBoard, layoutOf } from "../../rules/box/layouts.js";
import { isWithin } from "../../rules/box/tiles.js";
import { MAX_PLAYERS } from "../../rules/game.js";
import { parsePlayer } from "../../rules/players.js";
import type { Turn } from "../../rules/state.js";
import { isObject, isWholeIn } from "../../rules/unchecked.js";
import { replayProgress } from "../progress.js";
import type { GameRecord } from "../record.js";
import { matchOf } from "./match.js";
import { type Column, type Entry, entriesByCell, keyOf, type Sheet, withEntries } from "./sheet.js";

const SHEET_VERSION = 1;

/** Keeps a damaged file from asking for endless empty rows. */
const MOST_EMPTY_ROUNDS = 1000;

/** A stored column is a seat of the record, or the player who has left. */
function readColumn({ players }: GameRecord, stored: unknown): Column | null {
  if (isWholeIn(stored, 0, players.length - 1)) return { player: players[stored], hasLeft: false };
  const player = parsePlayer(stored);
  return player.ok ? { player: player.value, hasLeft: true } : null;
}

/** The record's own field, with its seating. Null if it is missing, damaged or of a newer release. */
function readField(record: GameRecord): { sheet: Sheet; seating: number[] } | null {
  const { rules, players, sheet: field } = record;
  if (!isObject(field) || field.version !== SHEET_VERSION) return null;
  const { columns: stored, entries } = field;
  if (!Array.isArray(stored) || !Array.isArray(entries) || stored.length > MAX_PLAYERS) return null;
  const columns = stored.map((column) => readColumn(record, column));
  const seating = players.map((_, seat) => stored.indexOf(seat));
  const isEntry = (entry: unknown): entry is Entry => {
    if (!isObject(entry) || !Array.isArray(entry.open)) return false;
    const board = checkBoard(rules, entry.open);
    return (
      board.ok &&
      isWithin(board.value, layoutOf(rules).start) &&
      isWholeIn(entry.column, 0, columns.length - 1) &&
      isWholeIn(entry.round, 0, entries.length + MOST_EMPTY_ROUNDS)
    );
  };
  if (!columns.every((column) => column !== null) || !entries.every(isEntry)) return null;
  const present = columns.filter(({ hasLeft }) => !hasLeft);
  if (present.length !== players.length || seating.includes(-1)) return null;
  return { sheet: { rules, columns, entries }, seating };
}

/** The sheet of a legal record. Its actions have the last word: another program may have played on. */
export function sheetOf(record: GameRecord): Sheet {
  const { rules, players } = record;
  const { sheet, seating } = readField(record) ?? {
    sheet: { rules, columns: players.map((player) => ({ player, hasLeft: false })), entries: [] },
    seating: [...players.keys()],
  };
  const { turns } = replayProgress(record);
  const stored = entriesByCell(sheet);
  const played = turns.map(({ seat, round, open }) => ({ column: seating[seat], round, open }));
  return withEntries(
    sheet,
    played.filter((entry) => stored.get(keyOf(entry))?.open.join() !== entry.open.join()),
  );
}

/** The turns of a legal record that nobody played: a change of line-up needed a score for them. */
export function givenTurns(record: GameRecord): Pick<Turn, "seat" | "round">[] {
  const seating = readField(record)?.seating;
  if (!seating) return [];
  return sheetOf(record)
    .entries.filter(({ given }) => given)
    .map(({ column, round }) => ({ seat: seating.indexOf(column), round }));
}

/** The legal record of a sheet, with the other fields of the record that it came from. */
export function recordOf(sheet: Sheet, { sheet: _earlier, ...source }: GameRecord): GameRecord {
  const { seating, played } = matchOf(sheet);
  const { entries } = sheet;
  const record = {
    ...source,
    players: seating.map((column) => sheet.columns[column].player),
    actions: played.map(({ open }) => ({ open })),
  };
  const columns = sheet.columns.map(({ player, hasLeft }, column) =>
    hasLeft ? player : seating.indexOf(column),
  );
  const saysAll =
    columns.every((seat, column) => seat === column) &&
    entries.every((entry, index) => entry === played[index] && !entry.given);
  return saysAll ? record : { ...record, sheet: { version: SHEET_VERSION, columns, entries } };
}
