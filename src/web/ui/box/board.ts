import { layoutOf } from "../../../rules/box/layouts.js";
import { setOf, type Tiles, tilesOf, without } from "../../../rules/box/tiles.js";
import type { TurnRules } from "../../../rules/box/turn-rules.js";

/** The back tiles that are out of reach. Where both may fall at once, a picked tile covers none. */
export function coveredTiles(rules: TurnRules, open: Tiles, picked: Tiles = []): Tiles {
  const falling = setOf(rules.backTiles === "same-roll" ? picked : []);
  return tilesOf(layoutOf(rules).behind(without(setOf(open), falling)));
}

/** All that a `Box` needs to draw these tiles under these rules. */
export interface Board {
  size: number;
  rows?: 1 | 2;
  open: Tiles;
  isBlank?: boolean;
  picked: Tiles;
  covered: Tiles;
}

/** `open` is null where nobody noted the tiles. */
export function boardOf(rules: TurnRules, open: Tiles | null, picked: Tiles = []): Board {
  if (!open) return { ...boardOf(rules, []), isBlank: true };
  const covered = coveredTiles(rules, open, picked);
  return { size: rules.tiles, rows: rules.rows, open, picked, covered };
}
