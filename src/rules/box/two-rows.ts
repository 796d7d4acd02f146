import type { Layout } from "./layout.js";
import type { TileSet, Tiles } from "./tiles.js";
import {
  BACK,
  BACK_BIT,
  fullBox,
  isWithin,
  NO_TILES,
  numberOn,
  tileBit,
  tilesOf,
  union,
  without,
} from "./tiles.js";
import type { TurnRules } from "./turn-rules.js";
import { LOW } from "./turn-rules.js";

const FRONT_BITS = fullBox(BACK_BIT);

/** Every set of these tiles whose numbers add up to `total`, in the order of the tiles. */
function setsAddingTo(total: number, tiles: Tiles): TileSet[] {
  if (total === 0) return [NO_TILES];
  return tiles.flatMap((tile, index) => {
    if (numberOn(tile) > total) return [];
    const rests = setsAddingTo(total - numberOn(tile), tiles.slice(index + 1));
    return rests.map((rest) => union(rest, tileBit(tile)));
  });
}

/** The sum of a figure over any set of one row's tiles, by the set. */
function sumsByRow(columns: number, figureOf: (number: number) => number): Int32Array {
  const sums = new Int32Array(2 ** columns);
  for (let set = 1; set < sums.length; set++) {
    const highest = 32 - Math.clz32(set);
    sums[set] = sums[set ^ tileBit(highest)] + figureOf(highest);
  }
  return sums;
}

function build(columns: number, counts: boolean, sameRoll: boolean): Layout {
  const opposite = (number: number): number => columns + 1 - number;
  const sumOver = (front: (number: number) => number, back: (number: number) => number) => {
    const [fronts, backs] = [sumsByRow(columns, front), sumsByRow(columns, back)];
    return (set: TileSet): number => fronts[set & FRONT_BITS] + backs[set >> BACK_BIT];
  };
  const behind = sumOver(
    (number) => tileBit(BACK + opposite(number)),
    () => 0,
  ) as (set: TileSet) => TileSet;
  // The columns with the high back tiles weigh most, so the low boards come first.
  const indexOf = sumOver(
    (number) => 3 ** (columns - number),
    (number) => 3 ** (number - 1),
  );
  const placesOf = sumOver(
    (number) => 1 << (columns - number),
    () => 0,
  );
  const boards = 3 ** columns;
  const front = fullBox(columns);
  const all = union(front, behind(front));
  const highestFirst = tilesOf(all).sort((a, b) => numberOn(b) - numberOn(a));
  const isFree = (set: TileSet): boolean => sameRoll || (set & behind(set)) === 0;
  const sets: TileSet[][] = [];

  function boardAt(index: number): TileSet {
    let board = 0;
    for (let place = 0, rest = index; rest > 0; place++, rest = (rest / 3) | 0) {
      if (rest % 3 > 0) board |= 1 << (BACK_BIT + place);
      if (rest % 3 > 1) board |= 1 << (columns - 1 - place);
    }
    return board as TileSet;
  }

  return {
    key: `two rows ${columns} ${counts} ${sameRoll}`,
    tiles: tilesOf(all),
    all,
    start: all,
    low: union(
      without(fullBox(LOW), fullBox(columns - LOW)),
      (fullBox(LOW) << BACK_BIT) as TileSet,
    ),
    sum: sumOver(Number, Number),
    setsAddingTo: (total) => (sets[total] ??= setsAddingTo(total, highestFirst).filter(isFree)),
    behind,
    canShut: (open, set) =>
      isWithin(set, open) && (set & behind(sameRoll ? without(open, set) : open)) === 0,
    score: counts
      ? sumOver(
          () => 1,
          () => 1,
        )
      : sumOver((number) => 2 * number, Number),
    boards,
    indexOf,
    boardAt,
    firstShutting: (set) => indexOf(union(set, behind(set))),
    // A set fixes how its own columns stand. The others count up, like the digits of a number.
    nextShutting(set, index) {
      const fixed = placesOf(set) | (set >> BACK_BIT);
      let next = index;
      for (let place = 0, weight = 1; place < columns; place++, weight *= 3) {
        if ((fixed >> place) & 1) continue;
        if (((index / weight) | 0) % 3 < 2) return next + weight;
        next -= 2 * weight;
      }
      return boards;
    },
  };
}

const built: Record<string, Layout> = {};

/**
 * A front row of 1 to N before a back row of N to 1. A column has both tiles open, the back one, or
 * neither, and a board's index has that number of open tiles as a digit in base three.
 */
export function twoRows({ tiles, scoring, backTiles }: TurnRules): Layout {
  const key = [tiles, scoring, backTiles].join();
  built[key] ??= build(tiles, scoring === "count", backTiles === "same-roll");
  return built[key];
}
