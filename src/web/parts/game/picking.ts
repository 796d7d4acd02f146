import { checkShut, MOST_TILES } from "../../../rules/box/moves.js";
import { setOf, sumOf, type Tiles, totalOn } from "../../../rules/box/tiles.js";
import { legalMoves } from "../../../rules/game.js";
import type { Game } from "../../../rules/state.js";
import type { MoveProblem } from "../../../text/move-problems.js";
import { describeUnusable, describeWrongSet } from "../../../text/play.js";

/** What a tap on an open tile comes to. A remark explains a tap that did not do what it might. */
export type Tap = { shut: Tiles } | { picked: Tiles; remark?: string };

/** The open tiles that cannot be part of any legal move together with those picked. */
export function unusableTiles(game: Game, picked: Tiles): Tiles {
  if (!game.roll) return [];
  const moves = legalMoves(game).filter((move) => picked.every((tile) => move.includes(tile)));
  return game.open.filter((tile) => !moves.some((move) => move.includes(tile)));
}

/** With `workItOut`, any open tile can be picked, and a set is judged only once it is too big. */
export function tapTile(game: Game, picked: Tiles, tile: number, workItOut: boolean): Tap {
  const { rules, roll, open } = game;
  if (!roll || !open.includes(tile)) return { picked };
  if (picked.includes(tile)) return { picked: picked.filter((other) => other !== tile) };

  const tiles = [...picked, tile].sort((a, b) => a - b);
  const move = checkShut(rules, setOf(open), roll, tiles);
  if (move.ok) return { shut: tiles };
  if (!workItOut) {
    const unusable = unusableTiles(game, picked).includes(tile);
    return unusable ? { picked, remark: describeUnusable(tile, picked) } : { picked: tiles };
  }
  const hopeless = totalOn(tiles) >= sumOf(roll) || tiles.length >= MOST_TILES[rules.shut];
  if (!hopeless) return { picked: tiles };
  return { picked: [], remark: describeWrongSet(move.error as MoveProblem) };
}
