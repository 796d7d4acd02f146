import { ruleApplies } from "./formats/index.js";
import { DEFAULT_RULES, isSameIn, RULE_NAMES, type Rules, withDefaults } from "./settings.js";

/** The name of a well-known set of rules. */
export type PresetName =
  | "classic"
  | "automatic"
  | "full-house"
  | "two-tiles"
  | "match-the-dice"
  | "digits"
  | "race"
  | "knockout"
  | "pub"
  | "forfeit"
  | "jackpot"
  | "four-sided"
  | "two-rows"
  | "either-die"
  | "three-down"
  | "best-of-three"
  | "count-up"
  | "add-or-subtract"
  | "times-tables";

function preset(changes: Partial<Rules>): Rules {
  return Object.freeze(withDefaults(changes));
}

/** Well-known sets of rules. Spread one and change a field to make house rules. */
export const PRESETS: Readonly<Record<PresetName, Rules>> = Object.freeze({
  classic: DEFAULT_RULES,
  automatic: preset({ oneDie: "automatic" }),
  "full-house": preset({ tiles: 12 }),
  "two-tiles": preset({ shut: "two" }),
  "match-the-dice": preset({ shut: "dice" }),
  digits: preset({ scoring: "digits" }),
  race: preset({ format: "target", shutWins: false }),
  knockout: preset({ format: "elimination" }),
  pub: preset({ format: "pot", rounds: 5, shutWins: false }),
  forfeit: preset({ format: "pot", rounds: 5 }),
  jackpot: preset({ shut: "one", oneDie: "never" }),
  "four-sided": preset({ tiles: 10, pass: "roll" }),
  "two-rows": preset({ rows: 2, oneDie: "automatic", oneDieWhen: "low-total" }),
  "either-die": preset({ shut: "faces" }),
  "three-down": preset({ start: Object.freeze([4, 5, 6, 7, 8, 9]) }),
  "best-of-three": preset({ format: "wins", rounds: 2, shutWins: false, starter: "rotating" }),
  "count-up": preset({ format: "points", target: 200, shutWins: false }),
  "add-or-subtract": preset({ operations: Object.freeze(["add", "subtract"] as const) }),
  "times-tables": preset({ tiles: 12, operations: Object.freeze(["multiply"] as const) }),
});

export const PRESET_NAMES = Object.keys(PRESETS) as readonly PresetName[];

/** The rules that matter in this game and are not the default. */
export function changedRules(rules: Rules): (keyof Rules)[] {
  return RULE_NAMES.filter(
    (rule) => ruleApplies(rule, rules) && !isSameIn(rule, rules, DEFAULT_RULES),
  );
}

/**
 * Text that is equal for two sets of rules just when they play the same game. Keys are stored, and
 * they name only what is changed so that a new rule leaves them as they are.
 */
export function rulesKey(rules: Rules): string {
  const changes = changedRules(rules).map((rule) => `${rule}=${rules[rule]}`);
  return ["classic", ...changes.sort()].join(" ");
}

export function presetOf(rules: Rules): PresetName | undefined {
  const key = rulesKey(rules);
  return PRESET_NAMES.find((name) => rulesKey(PRESETS[name]) === key);
}
