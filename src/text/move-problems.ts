import { numberOn, sumOf } from "../rules/box/tiles.js";
import type { Problem } from "../rules/problems.js";
import { say } from "./say.js";
import { tileSum } from "./tiles.js";
import { listOf } from "./words.js";

/** Why a set of open tiles does not fit a roll. */
export type MoveProblem = Extract<
  Problem,
  { code: "covered-tile" | "wrong-sum" | "too-many-tiles" | "not-the-dice" }
>;

export function sayMoveProblem(problem: MoveProblem): string {
  if (problem.code === "covered-tile") {
    return say("problem.coveredTile", { number: numberOn(problem.tile) });
  }
  if (problem.code === "wrong-sum") {
    return say("problem.wrongSum", { ...problem, tiles: tileSum(problem.tiles) });
  }
  if (problem.code === "too-many-tiles") {
    return say(problem.most === 1 ? "problem.onlyOneTile" : "problem.onlyTwoTiles");
  }
  const { shut, roll } = problem;
  const total = sumOf(roll);
  const choices = listOf([...new Set([...roll, total])], "or");
  if (shut === "faces" && new Set(roll).size === 2) {
    return say("problem.facesOrTotal", { choices, dice: listOf(roll) });
  }
  if (shut !== "dice") return say("problem.tileMustBe", { choices });
  return new Set(roll).size === 2
    ? say("problem.totalOrDice", { total, dice: listOf(roll) })
    : say("problem.onlyTotal", { total });
}
