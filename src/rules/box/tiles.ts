import { fail, ok, type Result } from "../result.js";
import { isWholeIn, quote } from "../unchecked.js";

/** Tile numbers, in rising order wherever the engine returns them. */
export type Tiles = readonly number[];

/** A set of tiles as a bit mask: tile n is bit n − 1. */
export type TileSet = number;

export function tileBit(tile: number): TileSet {
  return 1 << (tile - 1);
}

export function fullBox(tiles: number): TileSet {
  return (1 << tiles) - 1;
}

export function setOf(tiles: Tiles): TileSet {
  return tiles.reduce((set, tile) => set | tileBit(tile), 0);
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
  let set = 0;
  for (const tile of tiles) {
    if (!isWholeIn(tile, 1, size)) {
      return fail({ code: "no-such-tile", found: quote(tile), tiles: size });
    }
    if (set & tileBit(tile)) return fail({ code: "repeated-tile", tile });
    set |= tileBit(tile);
  }
  return ok(set);
}
