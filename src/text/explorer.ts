import type { Branch } from "../coach/explore/position.js";
import type { Fairness } from "../coach/explore/rule-figures.js";
import type { ScoreBand } from "../coach/explore/score-bands.js";
import type { Scoring } from "../rules/box/scoring.js";
import { ruleApplies } from "../rules/formats/index.js";
import { isSameIn, RULE_NAMES, type Rules } from "../rules/settings.js";
import { aboutChoice } from "./hint.js";
import { describeRule } from "./rules.js";
import { say } from "./say.js";
import { grouped } from "./words.js";

/** A choice as an order: "Shut 1 and 7", "Roll one die". */
export function branchTitle({ choice }: Branch): string {
  return say("explorer.branchTitle", aboutChoice(choice));
}

export function describeNextRoll({ next }: Branch): string {
  if (!next) return say("explorer.moves.boxShut");
  const fitting = next.fits.filter(Boolean).length;
  return say(next.dice === 1 ? "explorer.why.oneDieFits" : "explorer.why.twoDiceFit", {
    fitting,
    rolls: next.fits.length,
  });
}

/** The scores of a band: "0", "4–6", or with digit scoring "3 digits". */
export function bandLabel(scoring: Scoring, { from, to }: ScoreBand): string {
  if (scoring === "digits" && from > 0)
    return say("explorer.chart.digits", { count: String(from).length });
  return from === to ? grouped(from) : say("explorer.chart.range", { from, to });
}

/** The rules in force that `base` does not have, a sentence each. */
export function describeDifferences(rules: Rules, base: Rules): string[] {
  return RULE_NAMES.filter(
    (rule) =>
      ruleApplies(rule, rules) && (!isSameIn(rule, rules, base) || !ruleApplies(rule, base)),
  ).map((rule) => describeRule(rule, rules));
}

/** The leads below which seats count as even, and an edge as slight. */
const EVEN_LEAD = 0.02;
const SLIGHT_LEAD = 0.1;

export function describeFairness({ lead, favoured, exact }: Fairness): string {
  if (lead < EVEN_LEAD) return say("explorer.compare.even", { exact });
  return say(lead < SLIGHT_LEAD ? "explorer.compare.slightEdge" : "explorer.compare.clearEdge", {
    seat: favoured + 1,
    exact,
  });
}
