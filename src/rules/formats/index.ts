import type { Rules } from "../settings.js";
import { elimination } from "./elimination.js";
import type { Format } from "./format.js";
import { points } from "./points.js";
import { pot } from "./pot.js";
import { rounds } from "./rounds.js";
import { single } from "./single.js";
import { target } from "./target.js";
import { wins } from "./wins.js";

const FORMATS: Readonly<Record<Rules["format"], Format>> = {
  single,
  rounds,
  target,
  elimination,
  pot,
  wins,
  points,
};

const FORMAT_RULES = new Set(Object.values(FORMATS).flatMap(({ uses }) => uses));

export function formatOf({ format }: Pick<Rules, "format">): Format {
  return FORMATS[format];
}

/** Whether a rule has any effect beside the others: the stake has none without a pot, say. */
export function ruleApplies(rule: keyof Rules, rules: Rules): boolean {
  if (rule === "oneDieWhen") return rules.oneDie !== "never";
  if (rule === "backTiles") return rules.rows === 2;
  return !FORMAT_RULES.has(rule) || formatOf(rules).uses.includes(rule);
}
