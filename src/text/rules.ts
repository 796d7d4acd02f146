import { startTiles } from "../rules/box/layouts.js";
import { formatOf, ruleApplies } from "../rules/formats/index.js";
import { changedRules } from "../rules/presets.js";
import type { NumberRule, Rules } from "../rules/settings.js";
import { RULE_NAMES } from "../rules/settings.js";
import type { MessageId } from "./say.js";
import { say } from "./say.js";
import { scoreText } from "./score.js";
import { tileList } from "./tiles.js";
import { listOf } from "./words.js";

/** The rules whose every setting has a message of its own, named for it. */
type Setting = {
  [Rule in SettingRule]: `${Rule}.${Rules[Rule]}`;
}[SettingRule];
type SettingRule = Exclude<keyof Rules, NumberRule | "format" | "start" | "operations">;

export function isNumberRule(rule: keyof Rules, rules: Rules): rule is NumberRule {
  return typeof rules[rule] === "number";
}

export function settingOf(rule: keyof Rules, rules: Rules): Setting {
  return `${rule}.${rules[rule]}` as Setting;
}

/** What one rule means for the players, in a sentence. */
export function describeRule(rule: keyof Rules, rules: Rules): string {
  if (rule === "format") return say(`format.${rules.format}.rule`);
  if (rule === "shutWins" && !rules.shutWins && formatOf(rules).pot)
    return say("format.pot.shutGoesOn");
  if (rule === "start") return say("rules.meaning.start", { tiles: tileList(startTiles(rules)) });
  if (rule === "operations") {
    const totals = rules.operations.map((operation) => say(`rules.madeBy.${operation}`));
    return say("rules.meaning.operations", { totals: listOf(totals, "or") });
  }
  if (rule === "rounds" && !formatOf(rules).length) return say("format.wins.roundsRule", rules);
  if (rule === "scoring" && rules.rows === 2 && rules.scoring === "sum")
    return say("rules.meaning.sumOfRows");
  if (!isNumberRule(rule, rules)) return say(`rules.meaning.${settingOf(rule, rules)}`);
  return say(`rules.meaning.${rule}`, { ...rules, target: scoreText(rules, rules.target) });
}

/** One shared box, with one row of open tiles and dice that are added, goes without saying. */
const SAID_IF_CHANGED: readonly (keyof Rules)[] = ["start", "rows", "pass", "operations"];

/** The rules in force, a sentence each. */
export function describeRules(rules: Rules): string[] {
  const changed = changedRules(rules);
  return RULE_NAMES.filter(
    (rule) =>
      ruleApplies(rule, rules) && (!SAID_IF_CHANGED.includes(rule) || changed.includes(rule)),
  ).map((rule) => describeRule(rule, rules));
}

/** The id of a message that only some formats need. `formats.test.ts` checks that those have it. */
export type FormatMessage<Key extends string> = Extract<MessageId, `format.${string}.${Key}`>;
