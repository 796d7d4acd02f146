// Apart from the other problems, because the first screen explains these and needs no more.
import { sumOf } from "../rules/box/tiles.js";
import type { Problem } from "../rules/problems.js";
import { say } from "./say.js";
import { listOf } from "./words.js";

/** Why a set of open tiles does not fit a roll. */
export type MoveProblem = Extract<
  Problem,
  { code: "wrong-sum" | "too-many-tiles" | "not-the-dice" }
>;

export function sayMoveProblem(problem: MoveProblem): string {
  if (problem.code === "wrong-sum") {
    return say("problem.wrongSum", { ...problem, tiles: problem.tiles.join(" + ") });
  }
  if (problem.code === "too-many-tiles") {
    return say(problem.most === 1 ? "problem.onlyOneTile" : "problem.onlyTwoTiles");
  }
  const { shut, roll } = problem;
  const total = sumOf(roll);
  if (shut === "one") {
    return say("problem.tileMustBe", { choices: listOf([...new Set([...roll, total])], "or") });
  }
  return new Set(roll).size === 2
    ? say("problem.totalOrDice", { total, dice: listOf(roll) })
    : say("problem.onlyTotal", { total });
}
