import type { Chances } from "../coach/chances.js";
import type { Hint, Measure } from "../coach/hint.js";
import type { Choice } from "../rules/state.js";
import type { Goal, Unit } from "../solver/goal.js";
import { chips, decimal, percent, points, valueFigure } from "./figures.js";
import { counted, grouped, listOf, sentence } from "./words.js";

export const GOAL_TITLES: Record<Goal, string> = {
  win: "Win the match",
  score: "Lowest score",
  shut: "Shut the box",
};

export const ESTIMATE_NOTE = "This match is too large to solve exactly, so these are estimates.";

/** A choice in a list: "1 + 7", "One die". */
export function choiceLabel(choice: Choice): string {
  if ("tiles" in choice) return choice.tiles.join(" + ");
  return choice.dice === 1 ? "One die" : "Two dice";
}

/** A choice in a sentence: "1 and 7", "one die". */
export function choiceWords(choice: Choice): string {
  return "tiles" in choice ? listOf(choice.tiles) : choiceLabel(choice).toLowerCase();
}

/** The heading of a column of values. */
export function valueTitle({ goal, unit }: Pick<Measure, "goal" | "unit">): string {
  if (unit === "points") return "Average score";
  if (unit === "chips") return "Average chips";
  return goal === "win" ? "Chance to win" : "Chance to shut";
}

/** The size of a change in value: "1.25", or "3.1%" of a chance. Only nothing reads as 0. */
export function gapFigure(gap: number, unit: Unit): string {
  const size = Math.abs(gap);
  if (size === 0) return "0";
  if (unit === "chance")
    return size < 1 ? percent(Math.max(size, 1e-9)) : `${decimal(size * 100, 0)}%`;
  return size < 0.005 ? "<0.01" : points(size);
}

/** Two figures, with as many decimals as it takes to tell them apart. */
function contrasted(better: number, worse: number, unit: Unit): string {
  const write = (value: number, more: number): string => {
    if (unit === "chance") return percent(value, 1 + more);
    return unit === "chips" ? chips(value, 2 + more) : points(-value, 2 + more);
  };
  const more = [0, 1, 2, 3].find((extra) => write(better, extra) !== write(worse, extra));
  if (more === undefined) return `${valueFigure(better, unit)}, which is better by a hair`;
  return `${write(better, more)} instead of ${write(worse, more)}`;
}

function describeValue({ goal, unit, exact }: Measure, better: number, worse: number): string {
  const figures = `${exact ? "" : "an estimated "}${contrasted(better, worse, unit)}`;
  if (unit === "points") return `the average score is ${figures}`;
  if (unit === "chips") return `the round averages ${figures}, in chips`;
  return `the chance of ${goal === "win" ? "winning" : "shutting the box"} is ${figures}`;
}

/** Why the best choice is best: "Keeps 1 and 2 open: the next roll fits 32 times in 36 instead of 27." */
export function describeReason(hint: Hint): string {
  const { reason, choices, goal } = hint;
  const keeping = (keeps: readonly number[], clause: string): string =>
    sentence(keeps.length > 0 ? `keeps ${listOf(keeps)} open: ${clause}` : clause);
  switch (reason.kind) {
    case "forced":
      return "tiles" in choices[0] ? "Nothing else fits." : "The rules leave no choice.";
    case "tied": {
      const aim = { win: "the result", score: "the average score", shut: "shutting the box" }[goal];
      return `The choice makes no ${hint.exact ? "" : "estimated "}difference to ${aim}.`;
    }
    case "safe":
      return "That wins the match, whatever is rolled next.";
    case "fits": {
      const times = `${counted(reason.better, "time")} in ${reason.outOf}`;
      return keeping(reason.keeps, `the next roll fits ${times} instead of ${reason.worse}`);
    }
    case "leaves-less":
      return `If the next roll is dead, that scores ${grouped(reason.better)} instead of ${grouped(reason.worse)}.`;
    case "shuts-higher":
      return `The roll fits no more often, but when it does, the tiles left average a score of ${contrasted(-reason.better, -reason.worse, "points")}.`;
    case "shuts-more": {
      const chances = contrasted(reason.better, reason.worse, "chance");
      return keeping(reason.keeps, `the chance of shutting the box is ${chances}`);
    }
    case "value":
      return keeping(reason.keeps, describeValue(hint, reason.better, reason.worse));
  }
}

/** Marks an estimated hint, unless its reason is one that says so itself. */
export function estimateMark({ exact, reason }: Hint): string {
  return exact || reason.kind === "tied" || reason.kind === "value" ? "" : " (An estimate.)";
}

/** What to do: "Shut 8 rather than 1 and 7.", "Roll one die." */
export function describeAdvice({ choices, rival }: Hint): string {
  const verb = "tiles" in choices[0] ? "Shut" : "Roll";
  const other = rival === null ? "" : ` rather than ${choiceWords(choices[rival])}`;
  return `${verb} ${choiceWords(choices[0])}${other}.`;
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
    const label = deadRoll.length > 1 ? `Dead roll with ${choiceWords({ dice })}` : "Dead roll";
    return { of: "deadRoll", label, figure: percent(chance) };
  });
  lines.push({ of: "shut", label: "Shutting the box", figure: percent(shut) });
  if (!odds) return lines;
  const prize = `${odds.unit === "chips" ? "chips this round" : "winning"}${odds.exact ? "" : " (estimate)"}`;
  for (const [seat, value] of odds.values.entries()) {
    const figure = valueFigure(value, odds.unit);
    lines.push({ of: "odds", label: `${names[seat]}: ${prize}`, figure });
  }
  return lines;
}
