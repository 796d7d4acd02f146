import { fail, ok, type Result } from "../result.js";
import { isWholeIn, quote } from "../unchecked.js";

/** Tile numbers, in rising order wherever the engine returns them. */
export type Tiles = readonly number[];

declare const tileSet: unique symbol;

/**
 * A set of tiles as a bit mask, which a plain number cannot pass for: tile n is bit n − 1. The set of tiles
 * that are open is called a board.
 */
export type TileSet = number & { readonly [tileSet]: true };

/** As a board, the shut box. */
export const NO_TILES = 0 as TileSet;

export function tileBit(tile: number): TileSet {
  return (1 << (tile - 1)) as TileSet;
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
  for (let tile = 1; set >> (tile - 1) !== 0; tile++) {
    if (set & tileBit(tile)) tiles.push(tile);
  }
  return tiles;
}

export function sumOf(numbers: readonly number[]): number {
  return numbers.reduce((sum, number) => sum + number, 0);
}

/** Checks that `tiles` are distinct tiles of a box of `size`. */
export function checkTiles(tiles: readonly unknown[], size: number): Result<TileSet> {
  let set = NO_TILES;
  for (const tile of tiles) {
    if (!isWholeIn(tile, 1, size)) {
      return fail({ code: "no-such-tile", found: quote(tile), tiles: size });
    }
    if (set & tileBit(tile)) return fail({ code: "repeated-tile", tile });
    set = union(set, tileBit(tile));
  }
  return ok(set);
}
