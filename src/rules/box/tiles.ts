import { fail, ok, type Result } from "../result.js";
import { isWholeIn, quote } from "../unchecked.js";

/** Tiles, in rising order wherever the engine returns them. One of a back row is its number plus 100. */
export type Tiles = readonly number[];

declare const tileSet: unique symbol;

/**
 * A set of tiles as a bit mask, which a plain number cannot pass for: tile n is bit n − 1, and
 * a back row follows from `BACK_BIT`. The set of tiles that are open is called a board.
 */
export type TileSet = number & { readonly [tileSet]: true };

/** As a board, the shut box. */
export const NO_TILES = 0 as TileSet;

/** What is added to the number of a tile in the back row. */
export const BACK = 100;

/** The bit of the back row's 1. */
export const BACK_BIT = 12;

/** The number that is painted on a tile. */
export function numberOn(tile: number): number {
  return tile % BACK;
}

export function tileBit(tile: number): TileSet {
  return (1 << (tile > BACK ? tile - BACK + BACK_BIT - 1 : tile - 1)) as TileSet;
}

/** Tiles 1 to this number. */
export function fullBox(tiles: number): TileSet {
  return ((1 << tiles) - 1) as TileSet;
}

export function union(set: TileSet, other: TileSet): TileSet {
  return (set | other) as TileSet;
}

export function without(set: TileSet, other: TileSet): TileSet {
  return (set & ~other) as TileSet;
}

export function toggled(set: TileSet, tile: number): TileSet {
  return (set ^ tileBit(tile)) as TileSet;
}

export function isWithin(part: TileSet, whole: TileSet): boolean {
  return (part & whole) === part;
}

export function setOf(tiles: Tiles): TileSet {
  return tiles.reduce<TileSet>((set, tile) => union(set, tileBit(tile)), NO_TILES);
}

export function tilesOf(set: TileSet): number[] {
  const tiles: number[] = [];
  for (let bit = 0; set >> bit !== 0; bit++) {
    if ((set >> bit) & 1) tiles.push(bit < BACK_BIT ? bit + 1 : bit - BACK_BIT + 1 + BACK);
  }
  return tiles;
}

export function sumOf(numbers: readonly number[]): number {
  return numbers.reduce((sum, number) => sum + number, 0);
}

/** What the numbers on some tiles add up to. */
export function totalOn(tiles: Tiles): number {
  return sumOf(tiles.map(numberOn));
}

/** Checks that `tiles` are distinct tiles of a box. */
export function checkTiles(
  tiles: readonly unknown[],
  box: { tiles: number; rows?: number },
): Result<TileSet> {
  let set = NO_TILES;
  for (const tile of tiles) {
    const isBack = box.rows === 2 && isWholeIn(tile, BACK + 1, BACK + box.tiles);
    if (!isBack && !isWholeIn(tile, 1, box.tiles)) {
      const rows = box.rows === 2 && { rows: 2 as const };
      return fail({ code: "no-such-tile", found: quote(tile), tiles: box.tiles, ...rows });
    }
    if (set & tileBit(tile)) return fail({ code: "repeated-tile", tile });
    set = union(set, tileBit(tile));
  }
  return ok(set);
}
