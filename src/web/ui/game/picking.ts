import { checkShut } from "../../../rules/box/moves.js";
import { setOf, type Tiles } from "../../../rules/box/tiles.js";
import { legalMoves } from "../../../rules/game.js";
import type { Game } from "../../../rules/state.js";
import { describeCovered, describeUnusable } from "../../../text/play.js";
import { coveredTiles } from "../box/board.js";

/** What a tap on an open tile comes to. A remark explains a tap that did not do what it might. */
export type Tap = { shut: Tiles } | { picked: Tiles; remark?: string };

/** The legal moves that have all of these tiles. */
function movesWith(game: Game, tiles: Tiles): Tiles[] {
  return legalMoves(game).filter((move) => tiles.every((tile) => move.includes(tile)));
}

/** Whether the picked tiles are a move as they are. They wait only if they could be part of another. */
export function isWholeMove(game: Game, picked: Tiles): boolean {
  return movesWith(game, picked).some((move) => move.length === picked.length);
}

/** The open tiles that are covered, or cannot be part of any legal move together with those picked. */
export function unusableTiles(game: Game, picked: Tiles): Tiles {
  if (!game.roll) return [];
  const moves = movesWith(game, picked);
  const covered = coveredTiles(game.rules, game.open, picked);
  return game.open.filter(
    (tile) => covered.includes(tile) || !moves.some((move) => move.includes(tile)),
  );
}

/** The picks without one tile, and without the back tile that it then covers again. */
export function unpicked({ rules, open }: Game, picked: Tiles, tile: number): Tiles {
  const rest = picked.filter((other) => other !== tile);
  const covered = coveredTiles(rules, open, rest);
  return rest.filter((other) => !covered.includes(other));
}

export function tapTile(game: Game, picked: Tiles, tile: number): Tap {
  const { rules, roll, open } = game;
  if (!roll || !open.includes(tile)) return { picked };
  if (picked.includes(tile)) return { picked: unpicked(game, picked, tile) };
  if (coveredTiles(rules, open, picked).includes(tile)) {
    return { picked, remark: describeCovered(rules, tile) };
  }

  const tiles = [...picked, tile].sort((a, b) => a - b);
  const move = checkShut(rules, setOf(open), roll, tiles);
  if (move.ok) return movesWith(game, tiles).length > 1 ? { picked: tiles } : { shut: tiles };
  const unusable = unusableTiles(game, picked).includes(tile);
  return unusable ? { picked, remark: describeUnusable(tile, picked) } : { picked: tiles };
}
