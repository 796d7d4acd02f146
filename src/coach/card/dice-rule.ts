import type { DiceCount } from "../../rules/box/dice.js";
import { sumOf, type TileSet, tilesOf } from "../../rules/box/tiles.js";

/** Where there is a choice: one die up to an open total and two above it, but for a few boards. */
export interface DiceRule {
  /** 0 where two dice are the rule on every board. */
  readonly upTo: number;
  /** The boards on which to do the opposite. */
  readonly exceptions: readonly TileSet[];
}

/** A board that allows one die or two. */
export interface DiceCase {
  readonly board: TileSet;
  /** What each count loses against the better one, times the chance of being here. */
  readonly losses: Readonly<Record<DiceCount, number>>;
}

const MOST_EXCEPTIONS = 6;

const totalOf = (board: TileSet): number => sumOf(tilesOf(board));

export function diceBy({ upTo, exceptions }: DiceRule, board: TileSet): DiceCount {
  return totalOf(board) <= upTo !== exceptions.includes(board) ? 1 : 2;
}

/** The rule that loses least over `cases`. An exception has to save `worthReading` to be in it. */
export function fitDiceRule(cases: readonly DiceCase[], worthReading: number): DiceRule {
  const totals = [...new Set([0, ...cases.map(({ board }) => totalOf(board))])].sort(
    (a, b) => a - b,
  );
  const rated = totals.map((upTo) => {
    const errors = cases
      .map(({ board, losses }) => ({
        board,
        loss: losses[diceBy({ upTo, exceptions: [] }, board)],
      }))
      .sort((a, b) => b.loss - a.loss);
    const listed = errors.filter(({ loss }) => loss > worthReading).slice(0, MOST_EXCEPTIONS);
    const left = sumOf(errors.slice(listed.length).map(({ loss }) => loss));
    const exceptions = listed.map(({ board }) => board).sort((a, b) => totalOf(a) - totalOf(b));
    return { rule: { upTo, exceptions }, price: left + listed.length * worthReading };
  });
  return rated.reduce((best, other) => (other.price < best.price ? other : best)).rule;
}
