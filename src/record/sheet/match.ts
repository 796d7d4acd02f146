// The legal match that a sheet makes, and what becomes of each of its cells.
import { formatOf } from "../../rules/formats/index.js";
import { applyAction, startGame } from "../../rules/game.js";
import { seatsToPlay } from "../../rules/match.js";
import { assertOk } from "../../rules/result.js";
import type { Action, Game } from "../../rules/state.js";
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
  /** The same, for a record. */
  readonly actions: readonly Action[];
  readonly game: Game;
}

/** Plays the entries that `next` finds for each position, until it finds none. */
function play(
  { rules }: Sheet,
  seating: readonly number[],
  next: (game: Game) => Entry | undefined,
): SheetMatch {
  const [played, actions]: [Entry[], Action[]] = [[], []];
  let game = startGame(rules, seating.length);
  while (!game.outcome) {
    const entry = next(game);
    if (!entry) break;
    const seat = seating.indexOf(entry.column);
    const action = { open: entry.open, ...(seat !== game.seat && { seat }) };
    played.push(entry);
    actions.push(action);
    game = assertOk(applyAction(game, action));
  }
  return { seating, played, actions, game };
}

function playInSeats(sheet: Sheet, seating: readonly number[]): SheetMatch {
  const entries = entriesByCell(sheet);
  return play(sheet, seating, ({ seat, round }) =>
    entries.get(keyOf({ column: seating[seat], round })),
  );
}

/** Turns that run side by side end in the order of their entries. */
function playAsEntered(sheet: Sheet, seating: readonly number[]): SheetMatch {
  return play(sheet, seating, (game) => {
    const columns = seatsToPlay(game).map((seat) => seating[seat]);
    return sheet.entries.find(
      ({ column, round }) => round === game.round && columns.includes(column),
    );
  });
}

/** The entries of the rounds that are over. */
function settledEntries({ played, game }: SheetMatch): Entry[] {
  return played.filter(({ round }) => game.outcome || round < game.round);
}

/** The seating under which the last round's turns, taken seat by seat, end in the same order. */
function seatedByFinish({ seating, played, game }: SheetMatch): number[] {
  const finished = played.filter(({ round }) => round === game.round).map(({ column }) => column);
  const order = [...new Set([...finished, ...seating])];
  const starter = game.rules.starter === "rotating" ? game.round : 0;
  return order.map((_, seat) => order.at((seat - starter) % order.length) as number);
}

/**
 * The match that a sheet makes, up to its first gap. Where the dice pass after every roll, the order
 * in which turns end decides which of them count. A plain record goes seat by seat, so actions name
 * their seats only if neither the players' own seating nor another would count the same turns.
 */
export function matchOf(sheet: Sheet): SheetMatch {
  const inSeats = playInSeats(sheet, presentColumns(sheet));
  if (sheet.rules.pass !== "roll") return inSeats;
  const asEntered = playAsEntered(sheet, inSeats.seating);
  const counted = new Set(settledEntries(asEntered));
  const agrees = (match: SheetMatch): boolean => {
    const own = settledEntries(match);
    return own.length === counted.size && own.every((entry) => counted.has(entry));
  };
  if (agrees(inSeats)) return inSeats;
  const reseated = asEntered.game.outcome && playInSeats(sheet, seatedByFinish(asEntered));
  return reseated && agrees(reseated) ? reseated : asEntered;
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

/** Of a round's turns, those that end no later than its first shut box. */
function upToShutBox(sheet: Sheet, turns: readonly Cell[]): readonly Cell[] {
  const keys = turns.map(keyOf);
  const entered = sheet.entries.filter((entry) => keys.includes(keyOf(entry)));
  const shut = new Set(entered.filter(({ open }) => open.length === 0).map(keyOf));
  if (shut.size === 0) return turns;
  const inOrder = sheet.rules.pass === "roll" ? entered : turns;
  return inOrder.slice(0, inOrder.findIndex((cell) => shut.has(keyOf(cell))) + 1);
}

/** The turns to come, as far as the round after the latest entry. */
function cellsToCome(sheet: Sheet, { game, seating }: SheetMatch): Cell[] {
  if (game.outcome) return [];
  const { isOneRound, length, pot } = formatOf(sheet.rules);
  const latest = sheet.entries.reduce((most, { round }) => Math.max(most, round), -1);
  const rounds = Math.min(latest + 2, isOneRound ? 1 : (length?.(sheet.rules) ?? Infinity));
  const cells: Cell[] = [];
  for (let round = game.round; round < rounds; round++) {
    const roundScores = round === game.round ? game.roundScores : seating.map(() => null);
    const turns = seatsToPlay({ ...game, round, roundScores }).map((seat) => ({
      column: seating[seat],
      round,
    }));
    cells.push(...(pot ? upToShutBox(sheet, turns) : turns));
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
