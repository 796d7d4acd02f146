import { layoutOf } from "./box/layouts.js";
import type { TurnRules } from "./box/turn-rules.js";
import { TILE_RANGE } from "./box/turn-rules.js";
import { fail, ok, type Result } from "./result.js";
import { isObject, notAnObject, parseChoice, parseWhole, quote } from "./unchecked.js";

/** Every rule of a match. */
export interface Rules extends TurnRules {
  /** How the match ends. */
  readonly format: "single" | "rounds" | "target" | "elimination" | "pot";
  /** Whether shutting the box wins the match at once. */
  readonly shutWins: boolean;
  /** Who starts a round: always the first seat, or the next seat each round. */
  readonly starter: "fixed" | "rotating";
  /** Length of a `rounds` or `pot` match: 1 to 50. */
  readonly rounds: number;
  /** The total that ends a `target` match, or puts a player out of `elimination`. */
  readonly target: number;
  /** Whether the target counts after each round, or after each turn. */
  readonly targetCheck: "round" | "turn";
  /** Chips per player and round in `pot`: 1 to 100. */
  readonly stake: number;
}

export const DEFAULT_RULES: Rules = Object.freeze({
  tiles: 9,
  shut: "any",
  oneDie: "optional",
  oneDieWhen: "low-tiles",
  scoring: "sum",
  format: "single",
  shutWins: true,
  starter: "fixed",
  rounds: 3,
  target: 45,
  targetCheck: "round",
  stake: 1,
});

export const RULE_NAMES = Object.keys(DEFAULT_RULES) as readonly (keyof Rules)[];

export type NumberRule = "tiles" | "rounds" | "target" | "stake";
export type ChoiceRule = Exclude<keyof Rules, NumberRule | "shutWins">;

export const RULE_CHOICES: { readonly [Rule in ChoiceRule]: readonly Rules[Rule][] } = {
  shut: ["any", "two", "dice", "one"],
  oneDie: ["optional", "automatic", "never"],
  oneDieWhen: ["low-tiles", "low-total"],
  scoring: ["sum", "digits", "count"],
  format: ["single", "rounds", "target", "elimination", "pot"],
  starter: ["fixed", "rotating"],
  targetCheck: ["round", "turn"],
};

/** The highest target, but for digit scores. */
export const MOST_TARGET = 1000;

/** The least and the greatest value of a numeric rule. Only the target's depends on other rules. */
export function ruleRange(rule: NumberRule, rules: TurnRules): readonly [number, number] {
  if (rule === "target" && rules.scoring === "digits") {
    return [1, layoutOf(rules).score(layoutOf(rules).all)];
  }
  return (
    { tiles: TILE_RANGE, rounds: [1, 50], target: [1, MOST_TARGET], stake: [1, 100] } as const
  )[rule];
}

function parseRule(field: keyof Rules, value: unknown, earlier: Rules): Result<unknown> {
  if (field === "shutWins") {
    if (typeof value === "boolean") return ok(value);
    return fail({ code: "bad-choice", field, found: quote(value), choices: ["true", "false"] });
  }
  if (field in RULE_CHOICES) return parseChoice(field, RULE_CHOICES[field as ChoiceRule], value);
  return parseWhole(field, value, ...ruleRange(field as NumberRule, earlier));
}

/** Checks unchecked rules. A missing one is taken from `base`; an unknown one is refused. */
export function parseRules(input: unknown, base: Rules = DEFAULT_RULES): Result<Rules> {
  if (!isObject(input)) return notAnObject("rules", input);
  const unknown = Object.keys(input).find((name) => !Object.hasOwn(DEFAULT_RULES, name));
  if (unknown !== undefined) {
    return fail({ code: "unknown-rule", rule: unknown, known: RULE_NAMES });
  }
  let rules = base;
  for (const field of RULE_NAMES) {
    const parsed = parseRule(field, input[field] === undefined ? base[field] : input[field], rules);
    if (!parsed.ok) return parsed;
    rules = { ...rules, [field]: parsed.value };
  }
  return ok(rules);
}
