// The legal match that a sheet makes, and what becomes of each of its cells.
import { formatOf } from "../../rules/formats/index.js";
import { applyAction, startGame } from "../../rules/game.js";
import { seatsToPlay } from "../../rules/match.js";
import { assertOk } from "../../rules/result.js";
import type { Game, TurnEnd, WholeTurn } from "../../rules/state.js";
import {
  type Cell,
  type Entry,
  endOf,
  entriesByCell,
  entryScore,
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

/** A turn as an action. It names its seat unless that player has the dice. */
export function wholeTurn(game: Game, seat: number, end: TurnEnd): WholeTurn {
  return seat === game.seat ? endOf(end) : { ...endOf(end), seat };
}

/** Who has yet to play in a round, next first. Turns that run side by side end in the order of entry. */
function turnOrder(sheet: Sheet, seating: readonly number[]): (game: Game) => number[] {
  if (sheet.rules.pass !== "roll") return seatsToPlay;
  const places = new Map(sheet.entries.map((entry, place) => [keyOf(entry), place]));
  return (game) => {
    const placeOf = (seat: number): number =>
      places.get(keyOf({ column: seating[seat], round: game.round })) ?? sheet.entries.length;
    return seatsToPlay(game).sort((a, b) => placeOf(a) - placeOf(b));
  };
}

/** The match that a sheet makes, up to its first gap. */
export function matchOf(sheet: Sheet): SheetMatch {
  const [seating, entries] = [presentColumns(sheet), entriesByCell(sheet)];
  const orderIn = turnOrder(sheet, seating);
  const played: Entry[] = [];
  let game = startGame(sheet.rules, seating.length);
  while (!game.outcome) {
    const [seat] = orderIn(game);
    const entry = entries.get(keyOf({ column: seating[seat], round: game.round }));
    if (!entry) break;
    played.push(entry);
    game = assertOk(applyAction(game, wholeTurn(game, seat, entry)));
  }
  return { seating, played, game };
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
  const orderIn = turnOrder(sheet, seating);
  const cells: Cell[] = [];
  for (let round = game.round; round < rounds; round++) {
    const roundScores = round === game.round ? game.roundScores : seating.map(() => null);
    for (const seat of orderIn({ ...game, round, roundScores })) {
      const cell = { column: seating[seat], round };
      cells.push(cell);
      const entry = entries.get(keyOf(cell));
      if (pot && entry && entryScore(sheet, entry) === 0) break;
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
