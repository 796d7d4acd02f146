import { formatOf, ruleApplies } from "../rules/formats/index.js";
import type { NumberRule, Rules } from "../rules/settings.js";
import { inFull, RULE_NAMES } from "../rules/settings.js";
import type { MessageId } from "./say.js";
import { say } from "./say.js";
import { scoreText } from "./score.js";
import { tileList } from "./tiles.js";

/** The rules whose every setting has a message of its own, named for it. */
type Setting = {
  [Rule in SettingRule]: `${Rule}.${Required<Rules>[Rule]}`;
}[SettingRule];
type SettingRule = Exclude<keyof Rules, NumberRule | "format" | "start">;

export function isNumberRule(rule: keyof Rules, rules: Rules): rule is NumberRule {
  return typeof inFull(rules)[rule] === "number";
}

export function settingOf(rule: keyof Rules, rules: Rules): Setting {
  return `${rule}.${inFull(rules)[rule]}` as Setting;
}

/** What one rule means for the players, in a sentence. */
export function describeRule(rule: keyof Rules, rules: Rules): string {
  if (rule === "format") return say(`format.${rules.format}.rule`);
  if (rule === "shutWins" && !rules.shutWins && formatOf(rules).pot)
    return say("format.pot.shutGoesOn");
  if (rule === "start") return say("rules.meaning.start", { tiles: tileList(inFull(rules).start) });
  if (rule === "rounds" && !formatOf(rules).length) return say("format.wins.roundsRule", rules);
  if (rule === "scoring" && rules.rows === 2 && rules.scoring === "sum")
    return say("rules.meaning.sumOfRows");
  if (!isNumberRule(rule, rules)) return say(`rules.meaning.${settingOf(rule, rules)}`);
  return say(`rules.meaning.${rule}`, { ...inFull(rules), target: scoreText(rules, rules.target) });
}

/** The rules in force, a sentence each. Those that are left out at their defaults go without saying. */
export function describeRules(rules: Rules): string[] {
  return RULE_NAMES.filter(
    (rule) => ruleApplies(rule, rules) && (rule in rules || rule === "backTiles"),
  ).map((rule) => describeRule(rule, rules));
}

/** The id of a message that only some formats need. `formats.test.ts` checks that those have it. */
export type FormatMessage<Key extends string> = Extract<MessageId, `format.${string}.${Key}`>;
