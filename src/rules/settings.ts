import { scoreOf } from "./box/scoring.js";
import { fullBox } from "./box/tiles.js";
import type { TurnRules } from "./box/turn-rules.js";
import { TILE_RANGE } from "./box/turn-rules.js";

/** Every rule of a match. */
export interface Rules extends TurnRules {
  /** How the match ends. */
  readonly format: "single" | "rounds" | "target" | "elimination" | "pot" | "wins" | "points";
  /** Whether shutting the box wins the match at once. */
  readonly shutWins: boolean;
  /** Who starts a round: always the first seat, or the next seat each round. */
  readonly starter: "fixed" | "rotating";
  /** Length of a `rounds` or `pot` match, or the rounds to win in `wins`: 1 to 50. */
  readonly rounds: number;
  /** The total that ends a `target` match or puts a player out, or the points that win `points`. */
  readonly target: number;
  /** Whether the target counts after each round, or after each turn. */
  readonly targetCheck: "round" | "turn";
  /** Chips per player and round in `pot`: 1 to 100. */
  readonly stake: number;
  /** `roll` where each player has a box, and the dice pass after every roll. */
  readonly pass: "turn" | "roll";
}

export const DEFAULT_RULES: Rules = Object.freeze({
  tiles: 9,
  shut: "any",
  operations: Object.freeze(["add"] as const),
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
  start: null,
  rows: 1,
  backTiles: "next-roll",
  pass: "turn",
});

export const RULE_NAMES = Object.keys(DEFAULT_RULES) as readonly (keyof Rules)[];

/** Whole rules, from some that are known to be sound. Those that are not given take their defaults. */
export function withDefaults(given: Partial<Rules>): Rules {
  return { ...DEFAULT_RULES, ...given };
}

/** Whether a rule is the same in two sets of rules. */
export function isSameIn(rule: keyof Rules, rules: Rules, other: Rules): boolean {
  return rules[rule] === other[rule] || String(rules[rule]) === String(other[rule]);
}

export type NumberRule = "tiles" | "rounds" | "target" | "stake" | "rows";
export type ChoiceRule = Exclude<keyof Rules, NumberRule | "shutWins" | "start" | "operations">;

export const RULE_CHOICES: { readonly [Rule in ChoiceRule]: readonly Rules[Rule][] } = {
  shut: ["any", "two", "dice", "one", "faces"],
  oneDie: ["optional", "automatic", "never"],
  oneDieWhen: ["low-tiles", "low-total"],
  scoring: ["sum", "digits", "count"],
  format: ["single", "rounds", "target", "elimination", "pot", "wins", "points"],
  starter: ["fixed", "rotating"],
  targetCheck: ["round", "turn"],
  backTiles: ["next-roll", "same-roll"],
  pass: ["turn", "roll"],
};

/** The highest target, but for digit scores. */
export const MOST_TARGET = 1000;

/** The least and the greatest value of a numeric rule. Only the target's depends on other rules. */
export function ruleRange(rule: NumberRule, rules: TurnRules): readonly [number, number] {
  if (rule === "target" && rules.scoring === "digits") {
    return [1, scoreOf("digits", fullBox(rules.tiles))];
  }
  return (
    {
      tiles: TILE_RANGE,
      rounds: [1, 50],
      target: [1, MOST_TARGET],
      stake: [1, 100],
      rows: [1, 2],
    } as const
  )[rule];
}
