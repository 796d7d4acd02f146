// The line of text beside the box, while tiles are being picked.

import type { Roll } from "../rules/box/dice.js";
import { numberOn, sumOf, type Tiles, totalOn } from "../rules/box/tiles.js";
import type { Rules } from "../rules/settings.js";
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

/** Every legal move, for those who cannot see which tiles are dimmed. */
export function describeMoves(moves: readonly Tiles[]): string {
  const sets = moves.map((tiles) => tileList(tiles));
  return say("play.legalMoves", { moves: sets.join(say("play.betweenMoves")) });
}

/** What to do about a roll, or what is still missing once tiles are picked. */
export function describePicking(rules: Rules, roll: Roll, picked: Tiles): string {
  const total = sumOf(roll);
  if (picked.length > 0) return say("play.remainder", { rest: total - totalOn(picked) });
  switch (rules.shut) {
    case "any":
      return say("play.pick.any", { total });
    case "two":
      return say("play.pick.oneOrTwo", { total });
    case "dice":
      return say(new Set(roll).size === 2 ? "play.pick.totalOrDice" : "play.pick.total");
    case "faces":
      return say(roll.length === 2 ? "play.pick.faces" : "play.pick.thatTile");
    case "one":
      return say(roll.length === 2 ? "play.pick.dieOrTotal" : "play.pick.thatTile");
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

/** What to do when the picked tile is a move by itself, and also half of one. */
export function describeEitherOrBoth(roll: Roll, [tile]: Tiles): string {
  return say("play.eitherOrBoth", { tile, other: sumOf(roll) - tile });
}
