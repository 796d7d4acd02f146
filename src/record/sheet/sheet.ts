// A real box's score sheet: entries by player and round, which need not make a legal match yet.
import { layoutOf } from "../../rules/box/layouts.js";
import {
  isWithin,
  setOf,
  type Tiles,
  tileBit,
  tilesOf,
  toggled,
  union,
} from "../../rules/box/tiles.js";
import type { Player } from "../../rules/players.js";
import type { Rules } from "../../rules/settings.js";
import type { Action, TurnEnd } from "../../rules/state.js";

/** An action of a turn, as its record had it. */
export interface Step {
  readonly action: Action;
  /** Set if a hint was shown for it. */
  readonly hinted?: true;
}

export interface Column {
  readonly player: Player;
  /** Someone who has left keeps their entries, but is no part of the match. */
  readonly hasLeft: boolean;
  /** By round, the dice of turns that never ended. Those of other players were rolled in between. */
  readonly cutShort?: ReadonlyMap<number, readonly Step[]>;
}

export interface Cell {
  readonly column: number;
  /** Counts from 0. */
  readonly round: number;
}

/** A turn on a score sheet. */
export type Entry = Cell &
  TurnEnd & {
    /** Set if nobody played the turn: a change of line-up needed a score for it. */
    readonly given?: true;
    /** Set if it was given because its player had not come yet. */
    readonly late?: true;
    /** How the turn went, if more is known than its end. */
    readonly steps?: readonly Step[];
  };

export interface Sheet {
  readonly rules: Rules;
  /** In the order in which the players sit. */
  readonly columns: readonly Column[];
  /** One for a cell at most, in the order in which they were made. */
  readonly entries: readonly Entry[];
  /** Set if the rounds were made up to fit a spreadsheet's totals. */
  readonly isMadeUp?: true;
}

export function keyOf({ column, round }: Cell): string {
  return `${column} ${round}`;
}

export function entriesByCell({ entries }: Sheet): Map<string, Entry> {
  return new Map(entries.map((entry) => [keyOf(entry), entry]));
}

export function entryScore({ rules }: Pick<Sheet, "rules">, end: TurnEnd): number {
  return "open" in end ? layoutOf(rules).score(setOf(end.open)) : end.score;
}

export function endOf(entry: TurnEnd): TurnEnd {
  return "open" in entry ? { open: entry.open } : { score: entry.score };
}

/** Whether two turns are known to have ended in the same way. */
export function isSameEnd(one: TurnEnd, other: TurnEnd): boolean {
  const keyOfEnd = (end: TurnEnd): number => ("open" in end ? setOf(end.open) : -end.score);
  return keyOfEnd(one) === keyOfEnd(other);
}

/** The columns of those who have not left. */
export function presentColumns({ columns }: Sheet): number[] {
  return [...columns.keys()].filter((column) => !columns[column].hasLeft);
}

/** Fills cells, or corrects them. A corrected entry keeps its place in the order. */
export function withEntries(sheet: Sheet, entries: readonly Entry[]): Sheet {
  const byCell = entriesByCell({ ...sheet, entries: [...sheet.entries, ...entries] });
  return { ...sheet, entries: [...byCell.values()] };
}

export function withoutEntry(sheet: Sheet, cell: Cell): Sheet {
  return { ...sheet, entries: sheet.entries.filter((entry) => keyOf(entry) !== keyOf(cell)) };
}

/**
 * The open tiles after a tap on one, which are always a board that a turn can end on: a front tile
 * stands the one behind it up too, and a back tile takes the one in front of it down.
 */
export function afterTap(rules: Rules, open: Tiles, tile: number): Tiles {
  const { start, behind } = layoutOf(rules);
  if (!isWithin(tileBit(tile), start)) return open;
  const board = toggled(setOf(open), tile);
  if (!open.includes(tile)) return tilesOf(union(board, behind(board)));
  return tilesOf(board).filter((other) => isWithin(behind(tileBit(other)), board));
}
