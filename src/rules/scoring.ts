import { sumOf, type TileSet, tilesOf } from "./tiles.js";

export type Scoring = "sum" | "digits" | "count";

/** What a turn scores when it ends with these tiles open. */
export function scoreOf(scoring: Scoring, open: TileSet): number {
  const tiles = tilesOf(open);
  switch (scoring) {
    case "sum":
      return sumOf(tiles);
    case "digits":
      return Number(tiles.join(""));
    case "count":
      return tiles.length;
  }
}
