// A sheet travels in its record: what the actions cannot hold is in the field `sheet`. So a save,
// the history, a file and a link all keep it, and any program can still replay the match.
import { sumOf } from "../../rules/box/tiles.js";
import type { Turn } from "../../rules/state.js";
import { isLeaver } from "../named-players.js";
import type { Progress } from "../progress.js";
import type { GameRecord } from "../record.js";
import { actionsOf, turnsOf } from "./dice.js";
import { cellStates, countedEntries, matchOf } from "./match.js";
import {
  type Column,
  type Entry,
  entriesByCell,
  entryScore,
  isSameEnd,
  keyOf,
  presentColumns,
  type Sheet,
  withEntries,
} from "./sheet.js";

/** The sheet as the record's own field has it, with those who are present in the order of their seats. */
function storedSheet({ rules, players, sheet, totalsOnly }: GameRecord): Sheet {
  const stored = sheet?.columns ?? [...players.keys()];
  const seating = [...stored.keys()].filter((column) => !isLeaver(stored[column]));
  const columns = stored.map((each, column): Column => {
    const hasLeft = isLeaver(each);
    return { player: hasLeft ? each : players[seating.indexOf(column)], hasLeft };
  });
  const entries = (sheet?.entries ?? []).map((entry) => {
    const seat = stored[entry.column];
    return isLeaver(seat) ? entry : { ...entry, column: seating[seat] };
  });
  return { rules, columns, entries, ...(totalsOnly && { isMadeUp: true }) };
}

/** The sheet of a legal record. Its actions have the last word: another program may have played on. */
export function sheetOf(record: GameRecord): Sheet {
  const stored = storedSheet(record);
  const [seating, cells] = [presentColumns(stored), entriesByCell(stored)];
  const { ended, cutShort } = turnsOf(record);
  const columns = stored.columns.map((each, column) => {
    const turns = cutShort[seating.indexOf(column)];
    return turns?.size ? { ...each, cutShort: turns } : each;
  });
  const played = ended.map((turn): Entry => {
    const entry = { ...turn, column: seating[turn.column] };
    const held = cells.get(keyOf(entry));
    return held && !entry.steps && isSameEnd(held, entry) ? held : entry;
  });
  const sheet = withEntries({ ...stored, columns }, played);
  if (sheet.rules.pass !== "roll") return sheet;
  const read = matchOf(sheet).played;
  if (read.length === played.length && read.every((entry, at) => entry === played[at]))
    return sheet;

  // The order of entry is not that of the actions, so its writer took the turns seat by seat.
  const placeOf = ({ column, round }: Entry): number => {
    const starter = sheet.rules.starter === "rotating" ? round % seating.length : 0;
    return (seating.indexOf(column) - starter + seating.length) % seating.length;
  };
  const bySeat = sheet.entries.toSorted((a, b) => a.round - b.round || placeOf(a) - placeOf(b));
  return withEntries({ ...sheet, entries: played }, bySeat);
}

/** The turns of a legal record that nobody played: a change of line-up needed a score for them. */
export function givenTurns(record: GameRecord): Pick<Turn, "seat" | "round">[] {
  if (!record.sheet) return [];
  const sheet = sheetOf(record);
  const seating = presentColumns(sheet);
  return sheet.entries
    .filter(({ given }) => given)
    .map(({ column, round }) => ({ seat: seating.indexOf(column), round }));
}

/** A record's progress with the totals of its sheet, which take in the entries that wait behind a gap. */
export function withWaiting(progress: Progress, record: GameRecord): Progress {
  if (!record.sheet) return progress;
  const sheet = sheetOf(record);
  const match = matchOf(sheet);
  const turns = countedEntries(sheet, cellStates(sheet, match)).map(
    (entry): Turn => ({
      seat: match.seating.indexOf(entry.column),
      round: entry.round,
      open: "open" in entry ? entry.open : null,
      score: entryScore(sheet, entry),
      deadRoll: null,
    }),
  );
  const totals = match.seating.map((_, own) =>
    sumOf(turns.filter(({ seat }) => seat === own).map(({ score }) => score)),
  );
  return { ...progress, turns, game: { ...progress.game, totals } };
}

/**
 * The legal record of a sheet, with the other fields of the record that it came from. Turns that
 * were not touched keep their dice and hints. A proof goes once any action has changed.
 */
export function recordOf(sheet: Sheet, source: GameRecord): GameRecord {
  const match = matchOf(sheet);
  const { seating, played } = match;
  const { sheet: _sheet, hints: _hints, proof: _proof, ...others } = source;
  const { sheet: _earlier, ...whole } = source;
  const turns = played.map(({ given: _given, late: _late, ...entry }) => ({
    ...entry,
    column: seating.indexOf(entry.column),
  }));
  const isUntouched =
    seating.length === source.players.length &&
    JSON.stringify(turns) === JSON.stringify(turnsOf(source).ended);
  const { actions, hints } = actionsOf(sheet, match);
  const record = {
    ...(isUntouched ? whole : { ...others, actions, ...(hints.length > 0 && { hints }) }),
    // The other rounds are still made up, and the file's figures may no longer hold.
    ...(source.totalsOnly && !isUntouched && { totalsOnly: [] }),
    players: seating.map((column) => sheet.columns[column].player),
  };
  const saysAll =
    seating.length === sheet.columns.length &&
    sheet.entries.every((entry, index) => entry === played[index] && !entry.given);
  if (saysAll) return record;

  const columns = sheet.columns.map(({ player, hasLeft }, column) =>
    hasLeft ? player : seating.indexOf(column),
  );
  const inActions = new Set(played);
  const entries = sheet.entries.map((entry) => {
    const { steps: _steps, ...bare } = entry;
    return inActions.has(entry) ? bare : entry;
  });
  return { ...record, sheet: { version: 1, columns, entries } };
}
