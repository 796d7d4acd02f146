import type { Layout } from "./layout.js";
import { scoreOf } from "./scoring.js";
import {
  fullBox,
  isWithin,
  NO_TILES,
  setOf,
  sumOf,
  type TileSet,
  tileBit,
  tilesOf,
  union,
} from "./tiles.js";
import { LOW, TILE_RANGE, type TurnRules } from "./turn-rules.js";

/** Every set of tiles up to `highest` that adds up to `total`, highest tiles first. */
function setsAddingTo(total: number, highest: number): TileSet[] {
  if (total === 0) return [NO_TILES];
  const sets: TileSet[] = [];
  for (let tile = Math.min(total, highest); tile >= 1; tile--) {
    for (const rest of setsAddingTo(total - tile, tile - 1)) sets.push(union(rest, tileBit(tile)));
  }
  return sets;
}

const setsByTotal: TileSet[][] = [];

/** What every row shares. The engine inlines these in hot loops only if each is made once. */
const ANY_ROW = {
  low: fullBox(LOW),
  sum: (set) => sumOf(tilesOf(set)),
  setsAddingTo: (total) => (setsByTotal[total] ??= setsAddingTo(total, TILE_RANGE[1])),
  behind: () => NO_TILES,
  canShut: (open, set) => isWithin(set, open),
  indexOf: (set) => set,
  boardAt: (index) => index as TileSet,
  firstShutting: (set) => set,
  nextShutting: (set, index) => (index + 1) | set,
} satisfies Partial<Layout>;

/** Tiles side by side. None covers another, so any set of them is a board, and is its own index. */
export function oneRow({ tiles, scoring, start }: TurnRules): Layout {
  const all = fullBox(tiles);
  return {
    key: `${tiles} ${scoring} ${start}`,
    tiles: tilesOf(all),
    all,
    start: start ? setOf(start) : all,
    score: (open) => scoreOf(scoring, open),
    boards: all + 1,
    ...ANY_ROW,
  };
}
