import { fail, ok, type Result } from "../result.js";
import { ALL_ROLLS, checkRoll, type DiceCount, type Roll } from "./dice.js";
import type { Layout } from "./layout.js";
import { layoutOf } from "./layouts.js";
import {
  checkTiles,
  isWithin,
  NO_TILES,
  setOf,
  sumOf,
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

/** The sets that a roll may shut where they are open and uncovered, highest tiles first. */
export function setsForRoll(
  layout: Layout,
  shut: TurnRules["shut"],
  roll: Roll,
): readonly TileSet[] {
  const total = sumOf(roll);
  switch (shut) {
    case "any":
      return layout.setsAddingTo(total);
    case "two":
      return layout.setsAddingTo(total).filter(isOneOrTwo);
    case "dice":
      return new Set(roll).size === 2 ? [tileBit(total), setOf(roll)] : [tileBit(total)];
    case "one":
      return [...new Set([total, ...roll])].sort((a, b) => b - a).map(tileBit);
    case "faces": {
      const [highest, ...faces] = setsForRoll(layout, "one", roll);
      return faces.length === 2 ? [highest, setOf(roll), ...faces] : [highest, ...faces];
    }
  }
}

/** Whether two rolls of the same total may allow different moves. */
export function doFacesMatter({ shut }: TurnRules): boolean {
  return shut !== "any" && shut !== "two";
}

/** The sets of open tiles that a roll may shut, highest tiles first. None on a dead roll. */
export function legalSets(rules: TurnRules, open: TileSet, roll: Roll): TileSet[] {
  const layout = layoutOf(rules);
  return setsForRoll(layout, rules.shut, roll).filter((set) => layout.canShut(open, set));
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
  if (rules.shut === "faces") return fail({ code: "not-the-dice", shut: "faces", roll });
  if (rules.shut === "one") {
    if (tiles.length > 1) return fail({ code: "too-many-tiles", most: 1 });
    return fail({ code: "not-the-dice", shut: "one", roll });
  }
  const [sum, total] = [layoutOf(rules).sum(set), sumOf(roll)];
  if (sum !== total) return fail({ code: "wrong-sum", tiles: tilesOf(set), sum, total });
  if (rules.shut === "two") return fail({ code: "too-many-tiles", most: 2 });
  return fail({ code: "not-the-dice", shut: "dice", roll });
}
