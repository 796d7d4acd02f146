import type { Result } from "../result.js";
import { fail } from "../result.js";
import type { Layout } from "./layout.js";
import { oneRow } from "./one-row.js";
import type { TileSet, Tiles } from "./tiles.js";
import { checkTiles, isWithin, tilesOf, without } from "./tiles.js";
import { MOST_COLUMNS, TILE_RANGE, type TurnRules } from "./turn-rules.js";
import { twoRows } from "./two-rows.js";

/** The most boards that any layout has. The solver and the simulator keep room for so many. */
export const MOST_BOARDS: number = Math.max(2 ** TILE_RANGE[1], 3 ** MOST_COLUMNS);

/** A simulation asks at every roll, and always about the same rules. */
let latest: { rules: TurnRules; layout: Layout } | undefined;

export function layoutOf(rules: TurnRules): Layout {
  if (latest?.rules !== rules)
    latest = { rules, layout: rules.rows === 2 ? twoRows(rules) : oneRow(rules) };
  return latest.layout;
}

/** The tiles that are open when a turn starts. */
export function startTiles(rules: TurnRules): Tiles {
  return tilesOf(layoutOf(rules).start);
}

/** Checks that `tiles` are tiles of the box that can be open together. */
export function checkBoard(rules: TurnRules, tiles: readonly unknown[]): Result<TileSet> {
  const open = checkTiles(tiles, rules);
  if (!open.ok) return open;
  const [tile] = tilesOf(without(layoutOf(rules).behind(open.value), open.value));
  return tile ? fail({ code: "down-behind-open", tile }) : open;
}

/** A sheet asks for every turn, and always about the same box. */
let scored: { key: string; scores: ReadonlySet<number> } | undefined;

/** Every score that a turn can end on. */
export function possibleScores(rules: TurnRules): ReadonlySet<number> {
  const { key, boards, boardAt, start, score } = layoutOf(rules);
  if (scored?.key !== key) {
    const all = Array.from({ length: boards }, (_, index) => boardAt(index));
    scored = { key, scores: new Set(all.filter((board) => isWithin(board, start)).map(score)) };
  }
  return scored.scores;
}
