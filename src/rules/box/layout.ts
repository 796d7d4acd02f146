import type { TileSet, Tiles } from "./tiles.js";

/**
 * How the tiles of a box stand, and the boards that they can make.
 *
 * It numbers the boards for the solver's arrays. Each tile has a weight, and a board's index is the
 * weight of its open tiles. So the shut box is 0, and every move lowers the index by its own weight.
 */
export interface Layout {
  /** Equal for two layouts just when they are the same. */
  readonly key: string;
  readonly tiles: Tiles;
  /** The same tiles, as a set. */
  readonly all: TileSet;
  /** The board on which a turn starts. */
  readonly start: TileSet;
  /** The highest board whose numbers are all low enough for one die. */
  readonly low: TileSet;
  /** What the numbers on some tiles add up to. */
  sum(set: TileSet): number;
  /** The sets whose numbers add up to a roll's total, highest tiles first. */
  setsAddingTo(total: number): readonly TileSet[];
  /** The tiles that stand behind these. */
  behind(set: TileSet): TileSet;
  /** Whether these tiles are all open, and none is covered by another. */
  canShut(open: TileSet, set: TileSet): boolean;
  /** What a turn scores when it ends on this board. */
  score(open: TileSet): number;

  /** How many boards there are. */
  readonly boards: number;
  /** A board's index, or the weight of a move. */
  indexOf(set: TileSet): number;
  boardAt(index: number): TileSet;
  /** The index of the lowest board on which a set can be shut. */
  firstShutting(set: TileSet): number;
  /** From one such board, the next: `boards` or more after the last. */
  nextShutting(set: TileSet, index: number): number;
}
