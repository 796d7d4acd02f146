import { fail, ok, type Result } from "../result.js";
import { ALL_ROLLS, checkRoll, type DiceCount, FACES, type Roll } from "./dice.js";
import { layoutOf } from "./layouts.js";
import { onlyAdds, totalsOf } from "./operations.js";
import {
  checkTiles,
  isWithin,
  NO_TILES,
  setOf,
  type TileSet,
  tileBit,
  tilesOf,
  without,
} from "./tiles.js";
import type { TurnRules } from "./turn-rules.js";
import { LOW } from "./turn-rules.js";

/** How many tiles one roll may shut. */
export const MOST_TILES: Readonly<Record<TurnRules["shut"], number>> = {
  any: Infinity,
  two: 2,
  dice: 2,
  one: 1,
  faces: 2,
};

function isOneOrTwo(set: number): boolean {
  const rest = set & (set - 1);
  return (rest & (rest - 1)) === 0;
}

function listSets(rules: TurnRules, roll: Roll): TileSet[] {
  const { shut, tiles } = rules;
  const layout = layoutOf(rules);
  const totals = totalsOf(rules, roll);
  const sets =
    shut === "any" || shut === "two"
      ? totals.flatMap(layout.setsAddingTo).filter((set) => shut === "any" || isOneOrTwo(set))
      : [...totals, ...(shut === "dice" ? [] : roll)].filter((tile) => tile <= tiles).map(tileBit);
  if ((shut === "dice" || shut === "faces") && new Set(roll).size === 2) sets.push(setOf(roll));
  const inBox = [...new Set(sets)].filter((set) => isWithin(set, layout.all));
  // Two rows have one total, whose sets are in order already. In one row, higher tiles are higher bits.
  return rules.rows === 2 ? inBox : inBox.sort((a, b) => b - a);
}

/** Each record has rules of its own, so lists are shared by the few rules that they depend on. */
const listed = new Map<string, TileSet[][]>();
let latest: { rules: TurnRules; byRoll: TileSet[][] } | undefined;

/** The sets that a roll may shut where they are open and uncovered, highest tiles first. */
export function setsForRoll(rules: TurnRules, roll: Roll): readonly TileSet[] {
  if (latest?.rules !== rules) {
    const key = `${rules.tiles} ${rules.rows} ${rules.backTiles} ${rules.shut} ${rules.operations}`;
    latest = { rules, byRoll: listed.get(key) ?? [] };
    listed.set(key, latest.byRoll);
  }
  const { byRoll } = latest;
  const index = roll[0] + FACES.length * (roll[1] ?? 0);
  byRoll[index] ??= listSets(rules, roll);
  return byRoll[index];
}

/** Whether a move may be a die's face, or both faces, as well as a total. */
export function canShutFaces({ shut }: TurnRules): boolean {
  return shut !== "any" && shut !== "two";
}

/** Whether two rolls of the same sum may allow different moves. */
export function doFacesMatter(rules: TurnRules): boolean {
  return canShutFaces(rules) || !onlyAdds(rules);
}

/** The sets of open tiles that a roll may shut, highest tiles first. None on a dead roll. */
export function legalSets(rules: TurnRules, open: TileSet, roll: Roll): TileSet[] {
  const layout = layoutOf(rules);
  return setsForRoll(rules, roll).filter((set) => layout.canShut(open, set));
}

function isLow(rules: TurnRules, open: TileSet): boolean {
  const layout = layoutOf(rules);
  if (!isWithin(open, layout.low)) return false;
  return rules.oneDieWhen === "low-tiles" || layout.sum(open) <= LOW;
}

/** How many dice the rules allow with these tiles open. */
export function allowedDice(rules: TurnRules, open: TileSet): readonly DiceCount[] {
  if (rules.oneDie === "never" || !isLow(rules, open)) return [2];
  return rules.oneDie === "automatic" ? [1] : [1, 2];
}

/** How many of the 6 or 36 equally likely rolls fit the open tiles. */
export function fittingRolls(rules: TurnRules, open: TileSet, dice: DiceCount): number {
  return ALL_ROLLS[dice].filter((roll) => legalSets(rules, open, roll).length > 0).length;
}

/** The rolls worth offering a player: those allowed, less a choice that could not possibly fit. */
export function offeredDice(rules: TurnRules, open: TileSet): readonly DiceCount[] {
  const allowed = allowedDice(rules, open);
  if (allowed.length === 1) return allowed;
  return allowed.filter((dice) => fittingRolls(rules, open, dice) > 0);
}

/** Checks that `faces` are a roll that may be made with these tiles open. */
export function checkRollOn(
  rules: TurnRules,
  open: TileSet,
  faces: readonly unknown[],
): Result<Roll> {
  const roll = checkRoll(faces);
  if (!roll.ok || allowedDice(rules, open).some((dice) => dice === faces.length)) return roll;
  if (faces.length === 2) return fail({ code: "needs-one-die" });
  const until = rules.oneDie === "never" ? "never" : rules.oneDieWhen;
  return fail({ code: "needs-two-dice", until });
}

/** Checks that `tiles` are a legal answer to the roll, or says what is wrong with them. */
export function checkShut(
  rules: TurnRules,
  open: TileSet,
  roll: Roll,
  tiles: readonly unknown[],
): Result<TileSet> {
  const checked = checkTiles(tiles, rules);
  if (!checked.ok) return checked;
  const set = checked.value;
  if (set === NO_TILES) return fail({ code: "no-tiles" });
  const [shutAlready] = tilesOf(without(set, open));
  if (shutAlready) return fail({ code: "already-shut", tile: shutAlready });
  if (legalSets(rules, open, roll).includes(set)) return ok(set);

  const stillOpen = rules.backTiles === "same-roll" ? without(open, set) : open;
  const [covered] = tilesOf(layoutOf(rules).behind(stillOpen)).filter((tile) =>
    tiles.includes(tile),
  );
  if (covered) return fail({ code: "covered-tile", tile: covered });
  const { shut } = rules;
  const totals = totalsOf(rules, roll);
  const made = !onlyAdds(rules) && { totals };
  if (shut === "one" && tiles.length > 1) return fail({ code: "too-many-tiles", most: 1 });
  if (shut === "one" || shut === "faces")
    return fail({ code: "not-the-dice", shut, roll, ...made });
  const sum = layoutOf(rules).sum(set);
  if (totals.includes(sum) && shut === "two") return fail({ code: "too-many-tiles", most: 2 });
  if (shut === "dice" && (made || totals.includes(sum))) {
    return fail({ code: "not-the-dice", shut, roll, ...made });
  }
  return fail({ code: "wrong-sum", tiles: tilesOf(set), sum, total: totals[0], ...made });
}
