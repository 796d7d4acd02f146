import { type TileSet, tilesOf } from "./tiles.js";

/** What open tiles score: their sum, their digits side by side, or how many they are. */
export type Scoring = "sum" | "digits" | "count";

/** The score of some open tiles, from the highest of them and the score of the rest. */
function addTile(scoring: Scoring, rest: number, highest: number): number {
  switch (scoring) {
    case "sum":
      return rest + highest;
    case "digits":
      return rest * (highest < 10 ? 10 : 100) + highest;
    case "count":
      return rest + 1;
  }
}

/** What a turn scores when it ends with these tiles open. */
export function scoreOf(scoring: Scoring, open: TileSet): number {
  return tilesOf(open).reduce((score, tile) => addTile(scoring, score, tile), 0);
}
