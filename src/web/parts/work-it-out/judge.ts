import type { Roll } from "../../../rules/box/dice.js";
import { checkShut, MOST_TILES } from "../../../rules/box/moves.js";
import type { Tiles } from "../../../rules/box/tiles.js";
import { setOf, sumOf, totalOn } from "../../../rules/box/tiles.js";
import type { Rules } from "../../../rules/settings.js";
import type { Game } from "../../../rules/state.js";
import type { MoveProblem } from "../../../text/move-problems.js";
import { sayMoveProblem } from "../../../text/move-problems.js";
import { describePicking } from "../../../text/play.js";
import { say, sentences } from "../../../text/say.js";
import { tileSum } from "../../../text/tiles.js";
import { coveredTiles } from "../box/board.js";
import type { Tap } from "../game/picking.js";
import { tapTile } from "../game/picking.js";

/** Says what is wrong with a set in terms of the set and the rule, and names no tile that would do. */
function whyWrong(rules: Rules, roll: Roll, problem: MoveProblem): string {
  if (problem.code === "not-the-dice") return describePicking(rules, roll, []);
  if (problem.code !== "wrong-sum") return sayMoveProblem(problem);
  const { tiles, sum, total } = problem;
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
  const isFull = totalOn(tiles) >= sumOf(roll) || tiles.length >= MOST_TILES[rules.shut];
  if (!isFull) return { picked: tiles };
  const remark = sentences(
    say("workItOut.wrongSet.goodTry"),
    whyWrong(rules, roll, move.error as MoveProblem),
    say("workItOut.wrongSet.tryAgain"),
  );
  return { picked: [], remark, isWrong: true };
}
