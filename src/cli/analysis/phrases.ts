import { typedTiles } from "../../record/typed-lists.js";
import { layoutOf } from "../../rules/box/layouts.js";
import { onlyAdds } from "../../rules/box/operations.js";
import type { Tiles } from "../../rules/box/tiles.js";
import { setOf } from "../../rules/box/tiles.js";
import type { Rules } from "../../rules/settings.js";
import type { Goal } from "../../solver/goal.js";
import { oneIn, percent } from "../../text/figures.js";

export const BEST_PLAY_FOR: Record<Goal, string> = {
  score: "best play for the lowest score",
  shut: "best play to shut the box",
  win: "best play to win",
};

export const WHY_SHEETS_DIFFER =
  "Rule sheets often quote an average of 11.66 and a shut box once in 14 turns, or once in 268 with twelve tiles. Those figures force one die on a low box (the automatic preset). Here it is a choice, which can only help.";

/** Whether these are the rules that the often quoted figures are taken to be for, but are not. */
export function differsFromSheets(rules: Rules): boolean {
  const { tiles, shut, oneDie, oneDieWhen, scoring } = rules;
  if (rules.start || rules.rows === 2 || !onlyAdds(rules)) return false;
  const usual = shut === "any" && oneDieWhen === "low-tiles" && scoring === "sum";
  return usual && oneDie === "optional" && (tiles === 9 || tiles === 12);
}

/** "a full box", "1 3 4 open". */
export function describeBoard(rules: Rules, open: Tiles): string {
  if (setOf(open) === layoutOf(rules).all) return "a full box";
  return open.length === 0 ? "a shut box" : `${typedTiles(open)} open`;
}

/** A chance both ways: "9.67% (1 in 10.34)". */
export function chanceFigures(chance: number): string {
  return chance > 0 && chance < 1 ? `${percent(chance, 2)} (${oneIn(chance, 2)})` : percent(chance);
}
