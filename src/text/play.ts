// The line of text beside the box, while tiles are being picked.

import type { Roll } from "../rules/box/dice.js";
import { numberOn, sumOf, type Tiles, totalOn } from "../rules/box/tiles.js";
import type { Rules } from "../rules/settings.js";
import type { MoveProblem } from "./move-problems.js";
import { sayMoveProblem } from "./move-problems.js";
import { say, sentences } from "./say.js";
import { tileList, tileName, tileSum } from "./tiles.js";
import { commaList, listOf } from "./words.js";

export function describeDice(roll: Roll): string {
  return say("play.dice", { count: roll.length, faces: listOf(roll) });
}

export function describeOpen(open: Tiles, picked: Tiles = []): string {
  if (open.length === 0) return say("play.allShut");
  return sentences(
    say("play.openTiles", { tiles: commaList(open.map(tileName)) }),
    picked.length > 0 && say("play.pickedTiles", { tiles: tileList(picked) }),
  );
}

/** Every legal move, for those who cannot see which tiles are dimmed. */
export function describeMoves(moves: readonly Tiles[]): string {
  const sets = moves.map((tiles) => tileList(tiles));
  return say("play.legalMoves", { moves: sets.join(say("play.betweenMoves")) });
}

/** What to do about a roll. With `hideSums`, the arithmetic is left to the player. */
export function describePicking(
  rules: Rules,
  roll: Roll,
  picked: Tiles,
  hideSums: boolean,
): string {
  const total = sumOf(roll);
  if (picked.length > 0) {
    return hideSums
      ? say("play.keepGoing", { tiles: tileList(picked) })
      : say("play.remainder", { rest: total - totalOn(picked) });
  }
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

function whyWrong(problem: MoveProblem): string {
  if (problem.code !== "wrong-sum") return sayMoveProblem(problem);
  const { tiles, sum, total } = problem;
  const values = { count: tiles.length, tiles: tileSum(tiles), sum, total };
  return say(sum > total ? "play.wrongSet.tooMuch" : "play.wrongSet.tooLittle", values);
}

/** Explains a wrong set to someone who is learning sums. */
export function describeWrongSet(problem: MoveProblem): string {
  return sentences(say("play.wrongSet.goodTry"), whyWrong(problem), say("play.wrongSet.tryAgain"));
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
