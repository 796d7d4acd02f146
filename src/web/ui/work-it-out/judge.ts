import type { Roll } from "../../../rules/box/dice.js";
import { canShutFaces, checkShut, MOST_TILES } from "../../../rules/box/moves.js";
import { totalsOf } from "../../../rules/box/operations.js";
import type { Tiles } from "../../../rules/box/tiles.js";
import { numberOn, setOf, totalOn } from "../../../rules/box/tiles.js";
import type { Rules } from "../../../rules/settings.js";
import type { Game } from "../../../rules/state.js";
import type { MoveProblem } from "../../../text/problem-messages.js";
import { sayMoveProblem } from "../../../text/problem-messages.js";
import { say, sentences } from "../../../text/say.js";
import { tileSum } from "../../../text/tiles.js";
import { coveredTiles } from "../box/board.js";
import type { Tap } from "../game/picking.js";
import { tapTile } from "../game/picking.js";

/** Whether a tile can be in no set for this roll, under rules that ask for the dice themselves. */
function isStray(rules: Rules, roll: Roll, tile: number): boolean {
  return canShutFaces(rules) && ![...roll, ...totalsOf(rules, roll)].includes(numberOn(tile));
}

/** Says what is wrong with a set in terms of the set and the rule, and names no tile that would do. */
function whyWrong(rules: Rules, roll: Roll, tiles: Tiles, problem: MoveProblem): string {
  const stray = tiles.find((tile) => isStray(rules, roll, tile));
  if (stray && roll.length === 2) {
    return say("workItOut.wrongSet.notOnDice", { tile: numberOn(stray) });
  }
  const sum = totalOn(tiles);
  const totals = totalsOf(rules, roll).sort((a, b) => a - b);
  const total = totals.find((each) => each >= sum) ?? totals.at(-1) ?? sum;
  if (sum === total || (problem.code !== "wrong-sum" && problem.code !== "not-the-dice")) {
    return sayMoveProblem(problem);
  }
  const values = { count: tiles.length, tiles: tileSum(tiles), sum, total };
  return say(sum > total ? "workItOut.wrongSet.tooMuch" : "workItOut.wrongSet.tooLittle", values);
}

/** A tap by a player who works it out: any tile can be picked, and a set is judged once it is full. */
export function judgeTap(game: Game, picked: Tiles, tile: number): Tap & { isWrong?: true } {
  const { rules, roll, open } = game;
  const guided = tapTile(game, picked, tile);
  // Reaching for a covered tile is no slip in the sums.
  const isCovered = coveredTiles(rules, open, picked).includes(tile);
  if (!roll || isCovered || !("remark" in guided)) return guided;

  const tiles = [...picked, tile].sort((a, b) => a - b);
  const move = checkShut(rules, setOf(open), roll, tiles);
  if (move.ok) return guided;
  const isFull =
    totalOn(tiles) >= Math.max(...totalsOf(rules, roll)) || tiles.length >= MOST_TILES[rules.shut];
  if (!isFull && !isStray(rules, roll, tile)) return { picked: tiles };
  const remark = sentences(
    say("workItOut.wrongSet.goodTry"),
    whyWrong(rules, roll, tiles, move.error as MoveProblem),
    say("workItOut.wrongSet.tryAgain"),
  );
  return { picked: [], remark, isWrong: true };
}
