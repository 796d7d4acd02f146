// The legal match that a sheet makes, and what becomes of each of its cells.
import { formatOf } from "../../rules/formats/index.js";
import { applyAction, startGame } from "../../rules/game.js";
import { seatsToPlay } from "../../rules/match.js";
import { assertOk } from "../../rules/result.js";
import type { Game } from "../../rules/state.js";
import {
  type Cell,
  type Entry,
  entriesByCell,
  keyOf,
  presentColumns,
  type Sheet,
} from "./sheet.js";

export interface SheetMatch {
  /** The column of each seat. */
  readonly seating: readonly number[];
  /** The entries that make the match so far, in the order of play. */
  readonly played: readonly Entry[];
  readonly game: Game;
}

/** The engine says whose turn it is, and the sheet is read until it has no entry for that turn. */
function playInSeats(sheet: Sheet, seating: readonly number[]): SheetMatch {
  const entries = entriesByCell(sheet);
  const played: Entry[] = [];
  let game = startGame(sheet.rules, seating.length);
  while (!game.outcome) {
    const entry = entries.get(keyOf({ column: seating[game.seat], round: game.round }));
    if (!entry) break;
    played.push(entry);
    game = assertOk(applyAction(game, { open: entry.open }));
  }
  return { seating, played, game };
}

/** Turns that run side by side end in the order of their entries. No record can say that. */
function playAsEntered(sheet: Sheet, seating: readonly number[]): SheetMatch {
  const played: Entry[] = [];
  let game = startGame(sheet.rules, seating.length);
  while (!game.outcome) {
    const columns = seatsToPlay(game).map((seat) => seating[seat]);
    const entry = sheet.entries.find(
      ({ column, round }) => round === game.round && columns.includes(column),
    );
    if (!entry) break;
    played.push(entry);
    const seat = seating.indexOf(entry.column);
    game = assertOk(applyAction({ ...game, seat }, { open: entry.open }));
  }
  return { seating, played, game };
}

/** The seating under which the last round's turns, taken seat by seat, end in the same order. */
function seatedByFinish({ seating, played, game }: SheetMatch): number[] {
  const finished = played.filter(({ round }) => round === game.round).map(({ column }) => column);
  const order = [...new Set([...finished, ...seating])];
  const starter = game.rules.starter === "rotating" ? game.round : 0;
  return order.map((_, seat) => order.at((seat - starter) % order.length) as number);
}

/**
 * The match that a sheet makes, up to its first gap. In a record whole turns go seat by seat. Where
 * the dice pass after every roll, the order in which turns end decides which of the last round's
 * count, so the players are seated in that order if their own would count others.
 */
export function matchOf(sheet: Sheet): SheetMatch {
  const inSeats = playInSeats(sheet, presentColumns(sheet));
  if (sheet.rules.pass !== "roll") return inSeats;
  const asEntered = playAsEntered(sheet, inSeats.seating);
  if (!asEntered.game.outcome) return inSeats;
  const agrees = ({ game, played }: SheetMatch): boolean =>
    game.outcome !== null &&
    new Set([...played, ...asEntered.played]).size ===
      Math.min(played.length, asEntered.played.length);
  if (agrees(inSeats)) return inSeats;
  const reseated = playInSeats(sheet, seatedByFinish(asEntered));
  return agrees(reseated) ? reseated : inSeats;
}

/** The cell that the match needs next, unless it is over. */
export function askedCell({ game, seating }: SheetMatch): Cell | null {
  return game.outcome ? null : { column: seating[game.seat], round: game.round };
}

/**
 * An entry is `played`, or `waiting` behind a `gap`. A `free` cell is a turn that is still to come.
 * A cell that is none of these is no turn of the match, and an entry there is only kept.
 */
export type CellState = "played" | "waiting" | "gap" | "free";

/** The turns to come, as far as the round after the latest entry. */
function cellsToCome(sheet: Sheet, { game, seating }: SheetMatch): Cell[] {
  if (game.outcome) return [];
  const { isOneRound, length, pot } = formatOf(sheet.rules);
  const entries = entriesByCell(sheet);
  const latest = sheet.entries.reduce((most, { round }) => Math.max(most, round), -1);
  const rounds = Math.min(latest + 2, isOneRound ? 1 : (length?.(sheet.rules) ?? Infinity));
  const cells: Cell[] = [];
  for (let round = game.round; round < rounds; round++) {
    const roundScores = round === game.round ? game.roundScores : seating.map(() => null);
    for (const seat of seatsToPlay({ ...game, round, roundScores })) {
      const cell = { column: seating[seat], round };
      cells.push(cell);
      if (pot && entries.get(keyOf(cell))?.open.length === 0) break;
    }
  }
  return cells;
}

/** By `keyOf` the cell. */
export function cellStates(sheet: Sheet, match: SheetMatch): Map<string, CellState> {
  const states = new Map<string, CellState>(match.played.map((entry) => [keyOf(entry), "played"]));
  const entries = entriesByCell(sheet);
  const toCome = cellsToCome(sheet, match).map(keyOf);
  const lastWaiting = toCome.findLastIndex((key) => entries.has(key));
  for (const [index, key] of toCome.entries()) {
    states.set(key, entries.has(key) ? "waiting" : index < lastWaiting ? "gap" : "free");
  }
  return states;
}

/** The entries that count, or will once the gaps before them are filled. */
export function countedEntries(sheet: Sheet, states: ReadonlyMap<string, CellState>): Entry[] {
  return sheet.entries.filter((entry) => states.has(keyOf(entry)));
}
