import { typedTiles } from "../record/typed-lists.js";
import { startTiles } from "../rules/box/layouts.js";
import { SIGNS } from "../rules/box/operations.js";
import { rulesAt } from "../rules/levels.js";
import type { PresetName } from "../rules/presets.js";
import { changedRules, presetOf, rulesKey } from "../rules/presets.js";
import type { Rules } from "../rules/settings.js";
import { isNumberRule, settingOf } from "./rules.js";
import { say } from "./say.js";
import { commaList } from "./words.js";

export function presetTitle(name: PresetName): string {
  return say(`rules.preset.${name}`);
}

function knownTitle(rules: Rules): string | undefined {
  const preset = presetOf(rules);
  if (preset) return presetTitle(preset);
  return rulesKey(rules) === rulesKey(rulesAt("all-three")) ? say("level.allThree") : undefined;
}

/** The name of the preset or level, or "House rules" where the rules match none. */
export function rulesTitle(rules: Rules): string {
  return knownTitle(rules) ?? say("rules.house");
}

/** A name that tells house rules apart: "House rules (10 tiles, scored as digits)". */
export function rulesName(rules: Rules): string {
  const title = knownTitle(rules);
  if (title) return title;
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
