import { typedTiles } from "../record/typed-lists.js";
import { startTiles } from "../rules/box/layouts.js";
import { SIGNS } from "../rules/box/operations.js";
import type { PresetName } from "../rules/presets.js";
import { changedRules, presetOf } from "../rules/presets.js";
import type { Rules } from "../rules/settings.js";
import { isNumberRule, settingOf } from "./rules.js";
import { say } from "./say.js";
import { commaList } from "./words.js";

export function presetTitle(name: PresetName): string {
  return say(`rules.preset.${name}`);
}

/** The preset's name, or "House rules" where the rules match none. */
export function rulesTitle(rules: Rules): string {
  const preset = presetOf(rules);
  return preset ? presetTitle(preset) : say("rules.house");
}

/** A name that tells house rules apart: "House rules (tiles 10, scoring digits)". */
export function rulesName(rules: Rules): string {
  if (presetOf(rules)) return rulesTitle(rules);
  const changes = changedRules(rules).map((rule) => {
    if (rule === "format") return say(`format.${rules.format}.asHouseRule`);
    if (rule === "start")
      return say("rules.change.start", { value: typedTiles(startTiles(rules)) });
    if (rule === "operations") {
      const value = rules.operations.map((operation) => SIGNS[operation]).join(" ");
      return say("rules.change.operations", { value });
    }
    if (isNumberRule(rule, rules))
      return say(`rules.change.${rule}`, { value: String(rules[rule]) });
    return say(`rules.change.${settingOf(rule, rules)}`);
  });
  return say("rules.houseWith", { changes: commaList(changes) });
}
