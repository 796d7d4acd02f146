// The line of text beside the box, while tiles are being picked.

import type { Roll } from "../rules/box/dice.js";
import { canShutFaces } from "../rules/box/moves.js";
import { onlyAdds, totalsOf } from "../rules/box/operations.js";
import { numberOn, type Tiles, totalOn } from "../rules/box/tiles.js";
import { legalMoves } from "../rules/game.js";
import type { Rules } from "../rules/settings.js";
import type { Game } from "../rules/state.js";
import { say, sentences } from "./say.js";
import { tileList, tileName } from "./tiles.js";
import { commaList, listOf } from "./words.js";

export function describeDice(roll: Roll): string {
  return say("play.dice", { count: roll.length, faces: listOf(roll) });
}

export function describeOpen(box: { open: Tiles; picked?: Tiles; covered?: Tiles }): string {
  const { open, picked = [], covered = [] } = box;
  if (open.length === 0) return say("play.allShut");
  const inReach = open.filter((tile) => !covered.includes(tile));
  return sentences(
    say("play.openTiles", { tiles: commaList(inReach.map(tileName)) }),
    covered.length > 0 && say("play.coveredTiles", { tiles: commaList(covered.map(tileName)) }),
    picked.length > 0 && say("play.pickedTiles", { tiles: tileList(picked) }),
  );
}

/** A product can have a hundred moves, which nobody could listen to. */
const MOST_MOVES_TOLD = 15;

/** Every legal move, for those who cannot see which tiles are dimmed. Empty if they are too many. */
export function describeMoves(rules: Rules, moves: readonly Tiles[]): string {
  if (!onlyAdds(rules) && moves.length > MOST_MOVES_TOLD) return "";
  const sets = moves.map((tiles) => tileList(tiles));
  return say("play.legalMoves", { moves: sets.join(say("play.betweenMoves")) });
}

/** What to do about a roll. */
export function describePicking(rules: Rules, roll: Roll): string {
  const total = listOf(totalsOf(rules, roll), "or");
  switch (rules.shut) {
    case "any":
      return say("play.pick.any", { total });
    case "two":
      return say("play.pick.oneOrTwo", { total });
    case "dice":
      return say(new Set(roll).size === 2 ? "play.pick.totalOrDice" : "play.pick.total");
    case "faces":
      return say(roll.length === 2 && total ? "play.pick.faces" : "play.pick.thatTile");
    case "one":
      return say(roll.length === 2 && total ? "play.pick.dieOrTotal" : "play.pick.thatTile");
  }
}

export function describeUnusable(tile: number, picked: Tiles): string {
  if (picked.length === 0) return say("play.unusable", { tile: numberOn(tile) });
  return say("play.unusableWith", { tile: numberOn(tile), tiles: tileList(picked) });
}

/** Why a back tile cannot be picked yet. */
export function describeCovered(rules: Rules, tile: number): string {
  const values = { tile: numberOn(tile), front: rules.tiles + 1 - numberOn(tile) };
  return rules.backTiles === "same-roll"
    ? say("play.coveredPickFront", values)
    : say("play.covered", values);
}

/** What the picked tiles still lack, and whether they may be shut as they are. */
export function describePicked(game: Game, picked: Tiles): string {
  const lacking = legalMoves(game)
    .filter((move) => picked.every((tile) => move.includes(tile)))
    .map((move) => totalOn(move) - totalOn(picked));
  const more = [...new Set(lacking)].filter((rest) => rest > 0).sort((a, b) => a - b);
  const rests = listOf(more, "or");
  if (more.length === 0) return "";
  if (!lacking.includes(0)) {
    return more.length > 1
      ? say("play.remainders", { rests })
      : say("play.remainder", { rest: more[0] });
  }
  return canShutFaces(game.rules)
    ? say("play.eitherOrBoth", { tile: picked[0], other: more[0] })
    : say("play.moreOrOnly", { rests, tiles: tileList(picked) });
}
