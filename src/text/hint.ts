import type { Chances } from "../coach/chances.js";
import type { Hint, Measure } from "../coach/hint.js";
import type { Choice } from "../rules/state.js";
import type { Goal, Unit } from "../solver/goal.js";
import { chips, percent, points, valueFigure } from "./figures.js";
import { shownName } from "./player.js";
import { say } from "./say.js";
import { tileList, tileSum } from "./tiles.js";
import { formatNumber, grouped } from "./words.js";

/** The smallest gaps that are written as they are. */
const LEAST_GAP = { chance: 0.001, points: 0.01, chips: 0.01 };

export function goalTitle(goal: Goal): string {
  return say(`hint.goalTitle.${goal}`);
}

export function estimateNote(): string {
  return say("hint.estimateNote");
}

/** A choice in a list: "1 + 7", "One die". */
export function choiceLabel(choice: Choice): string {
  if ("tiles" in choice) return tileSum(choice.tiles);
  return say(choice.dice === 1 ? "hint.oneDie" : "hint.twoDice");
}

/** The values of a message that names a choice. `choice` is `tiles`, `oneDie` or `twoDice`. */
export function aboutChoice(choice: Choice): { choice: string; tiles: string } {
  if ("tiles" in choice) return { choice: "tiles", tiles: tileList(choice.tiles) };
  return { choice: choice.dice === 1 ? "oneDie" : "twoDice", tiles: "" };
}

export function kindOf({
  goal,
  unit,
}: Pick<Measure, "goal" | "unit">): "points" | "chips" | "win" | "shut" {
  if (unit !== "chance") return unit;
  return goal === "win" ? goal : "shut";
}

/** The heading of a column of values, which says so if they are estimates. */
export function valueTitle(measure: Pick<Measure, "goal" | "unit">, exact = true): string {
  return say(`hint.valueTitle.${kindOf(measure)}`, { exact });
}

export function isTiny(gap: number, unit: Unit): boolean {
  return gap !== 0 && Math.abs(gap) < LEAST_GAP[unit] / 2;
}

function gapSize(gap: number, unit: Unit): string {
  const size = isTiny(gap, unit) ? LEAST_GAP[unit] : Math.abs(gap);
  if (size === 0) return grouped(0);
  if (unit !== "chance") return points(size);
  return size < 1 ? percent(size) : formatNumber(size, { style: "percent" });
}

/** The size of a change in value: "1.25", or "3.1%" of a chance. Only nothing reads as 0. */
export function gapFigure(gap: number, unit: Unit): string {
  const figure = gapSize(gap, unit);
  return isTiny(gap, unit) ? say("figure.below", { percentage: figure }) : figure;
}

/**
 * The values of a message that gives the size of a change. `measure` is `points`, `chips`, `win` or
 * `shut`, and `precision` is `exact`, `about` or `under`.
 */
export function aboutGap(
  gap: number,
  measure: Measure,
): { gap: string; measure: string; precision: string } {
  const precision = isTiny(gap, measure.unit) ? "under" : measure.exact ? "exact" : "about";
  return { gap: gapSize(gap, measure.unit), measure: kindOf(measure), precision };
}

/** Two figures, with as many decimals as it takes to tell them apart. Failing that they are `close`. */
function contrasted(
  better: number,
  worse: number,
  unit: Unit,
): { better: string; worse: string; close: boolean } {
  const write = (value: number, more = 0): string => {
    if (unit === "chance") return percent(value, 1 + more);
    return unit === "chips" ? chips(value, 2 + more) : points(-value, 2 + more);
  };
  const more = [0, 1, 2, 3].find((extra) => write(better, extra) !== write(worse, extra));
  return { better: write(better, more), worse: write(worse, more), close: more === undefined };
}

function keeping(keeps: readonly number[]): { kept: number; tiles: string } {
  return { kept: keeps.length, tiles: tileList(keeps) };
}

function describeValue(
  measure: Measure,
  { keeps, better, worse }: { keeps: readonly number[]; better: number; worse: number },
): string {
  const figures = contrasted(better, worse, measure.unit);
  return say(`hint.reason.value.${kindOf(measure)}`, {
    ...keeping(keeps),
    ...figures,
    exact: measure.exact,
  });
}

/** Why the best choice is best: "Keeps 1 and 2 open: the next roll fits 32 times in 36 instead of 27." */
export function describeReason(hint: Hint): string {
  const { reason, choices, goal, exact } = hint;
  switch (reason.kind) {
    case "forced":
      return say("tiles" in choices[0] ? "hint.reason.onlyMove" : "hint.reason.onlyRoll");
    case "tied":
      return say(`hint.reason.tied.${goal}`, { exact });
    case "safe":
      return say("hint.reason.safe");
    case "fits": {
      const { keeps, better, worse, outOf } = reason;
      return say("hint.reason.fits", { ...keeping(keeps), better, worse, outOf });
    }
    case "leaves-less":
      return say("hint.reason.leavesLess", {
        better: points(reason.better, 0),
        worse: points(reason.worse, 0),
      });
    case "shuts-higher":
      return say("hint.reason.shutsHigher", contrasted(-reason.better, -reason.worse, "points"));
    case "shuts-more":
      return describeValue({ goal: "shut", unit: "chance", exact: true }, reason);
    case "value":
      return describeValue(hint, reason);
  }
}

/** Marks an estimated hint, unless its reason is one that says so itself. */
export function estimateMark({ exact, reason }: Hint): string {
  return exact || reason.kind === "tied" || reason.kind === "value" ? "" : say("hint.estimateMark");
}

/** What to do: "Shut 8 rather than 1 and 7.", "Roll one die." */
export function describeAdvice({ choices, rival }: Hint): string {
  const best = aboutChoice(choices[0]);
  if (rival === null) return say("hint.advice", best);
  return say("hint.adviceAgainstRival", { ...best, rival: aboutChoice(choices[rival]).tiles });
}

/** One of the chances in words. */
export interface ChanceLine {
  readonly of: keyof Chances;
  readonly label: string;
  readonly figure: string;
}

export function describeChances(
  { deadRoll, shut, odds }: Chances,
  names: readonly string[],
): ChanceLine[] {
  const lines = deadRoll.map(({ dice, chance }): ChanceLine => {
    const label =
      deadRoll.length > 1 ? say("hint.chance.deadRollWith", { dice }) : say("hint.chance.deadRoll");
    return { of: "deadRoll", label, figure: percent(chance) };
  });
  lines.push({ of: "shut", label: say("hint.chance.shut"), figure: percent(shut) });
  if (!odds) return lines;
  const prize = odds.unit === "chips" ? "hint.chance.chips" : "hint.chance.win";
  for (const [seat, value] of odds.values.entries()) {
    const label = say(prize, { name: shownName(names[seat]), exact: odds.exact });
    lines.push({ of: "odds", label, figure: valueFigure(value, odds.unit) });
  }
  return lines;
}
