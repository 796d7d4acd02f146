// The line of text beside the box, while tiles are being picked.

import type { Roll } from "../rules/box/dice.js";
import { sumOf, type Tiles } from "../rules/box/tiles.js";
import type { Rules } from "../rules/settings.js";
import type { MoveProblem } from "./move-problems.js";
import { sayMoveProblem } from "./move-problems.js";
import { listOf } from "./words.js";

export function describeDice(roll: Roll): string {
  return `${roll.length === 1 ? "One die" : "Dice"}: ${listOf(roll)}`;
}

export function describeOpen(open: Tiles, picked: Tiles = []): string {
  if (open.length === 0) return "Every tile is shut.";
  return `Open: ${open.join(", ")}.${picked.length > 0 ? ` Picked: ${listOf(picked)}.` : ""}`;
}

/** Every legal move, for those who cannot see which tiles are dimmed. */
export function describeMoves(moves: readonly Tiles[]): string {
  return `You can shut ${moves.map((tiles) => listOf(tiles)).join("; or ")}.`;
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
      ? `Picked ${listOf(picked)}. Keep going.`
      : `${total - sumOf(picked)} more to go.`;
  }
  return {
    any: `Pick tiles that make ${total}.`,
    two: `Pick one or two tiles that make ${total}.`,
    dice: new Set(roll).size === 2 ? "Pick the total, or both dice." : "Pick the total.",
    one: roll.length === 2 ? "Pick one tile: either die, or the total." : "Pick that tile.",
  }[rules.shut];
}

/** Explains a wrong set to someone who is learning sums. */
export function describeWrongSet(problem: MoveProblem): string {
  if (problem.code !== "wrong-sum") {
    return `Good try. ${sayMoveProblem(problem)} Have another go.`;
  }
  const { tiles, sum, total } = problem;
  const made = tiles.length > 1 ? `${tiles.join(" + ")} makes ${sum}, which` : sum;
  return `Good try. ${made} is ${sum > total ? "more" : "less"} than ${total}. Have another go.`;
}

export function describeUnusable(tile: number, picked: Tiles): string {
  if (picked.length === 0) return `Tile ${tile} does not fit this roll.`;
  return `Tile ${tile} does not fit with ${listOf(picked)}. Tap a picked tile to take it back.`;
}
