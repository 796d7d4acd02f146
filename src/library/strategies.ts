import { habitSimulator } from "../bots/habit-walk.js";
import { meanInterval, rateInterval } from "../bots/intervals.js";
import { habitOf } from "../bots/levels.js";
import type { Loss } from "../bots/losses.js";
import { playOf, traceLosses } from "../bots/losses.js";
import { seededRandom } from "../bots/seeded-random.js";
import { playSimulator, policySimulator } from "../bots/simulate.js";
import { STRATEGY_NAMES, type StrategyName } from "../bots/strategy-names.js";
import { parseRules } from "../rules/parse-rules.js";
import type { Rules } from "../rules/settings.js";
import { isObject, parseChoice, parseWhole } from "../rules/unchecked.js";
import { figuresOf, type ScoreChance, type TurnFigures } from "../solver/distribution.js";
import { evaluatePlay, type Play } from "../solver/evaluate.js";
import { endingsUnder } from "../solver/follow.js";
import type { TurnGoal } from "../solver/goal.js";
import type { Policy } from "../solver/sweep.js";
import { modelOf } from "../solver/turn-model.js";
import { planFor } from "../solver/turn-plan.js";
import { unwrap } from "../text/problems.js";
import { checkOptions } from "./options.js";
import { type Asking, type DiceChooser, type MoveChooser, ownPlay } from "./own-play.js";

/**
 * A way to play a turn: a built-in one by name, or your own. Without `dice`, yours rolls the
 * number of dice that is likelier to fit.
 */
export type Strategy =
  StrategyName | MoveChooser | { readonly move: MoveChooser; readonly dice?: DiceChooser };

/** What to simulate, and for how long. */
export interface SimulateOptions {
  readonly strategy: Strategy;
  readonly turns: number;
  /** The same seed gives the same result. Without one, a seed is drawn and reported. */
  readonly seed?: string | number;
  /** Called often, with the number of turns played so far. */
  readonly onProgress?: (played: number) => void;
}

/** What happened in simulated turns. Intervals are 95% confidence intervals, as `[low, high]`. */
export interface Simulation {
  readonly turns: number;
  readonly meanScore: number;
  readonly shutRate: number;
  /** Null after a single turn. */
  readonly meanScoreInterval: readonly [number, number] | null;
  readonly shutRateInterval: readonly [number, number];
  readonly seed: string;
  /** The scores that came up, lowest first, each with its share of the turns. */
  readonly distribution: ScoreChance[];
}

const MAX_TURNS = 1e12;

export function checkTurns(field: string, turns: unknown): number {
  return unwrap(parseWhole(field, turns, 1, MAX_TURNS));
}

function resolve(rules: Rules, strategy: Strategy, asking: Asking = "once"): Play | Policy {
  if (typeof strategy === "function") return ownPlay(rules, asking, strategy);
  if (isObject(strategy) && typeof strategy.move === "function") {
    return ownPlay(rules, asking, strategy.move.bind(strategy), strategy.dice?.bind(strategy));
  }
  const name = unwrap(parseChoice("strategy", STRATEGY_NAMES, strategy));
  if (name === "score" || name === "shut") return planFor(rules, name).policy;
  return name === "perfect" ? planFor(rules, "score").policy : habitOf(name, rules);
}

/**
 * A strategy's exact figures from the starting box, with no sampling. Your own functions are asked
 * once about each board and roll that they can meet, so they must depend on nothing else.
 */
export function evaluate(rules: Partial<Rules>, strategy: Strategy): TurnFigures {
  const checked = Object.freeze(unwrap(parseRules(rules)));
  const [model, play] = [modelOf(checked), resolve(checked, strategy)];
  return figuresOf(model, "next" in play ? endingsUnder(model, play) : evaluatePlay(model, play));
}

/** As `evaluate`, with the positions in which the strategy gives away most against best play for a goal. */
export function examine(
  rules: Rules,
  strategy: Strategy,
  goal: TurnGoal,
): TurnFigures & { losses: Loss[] } {
  const [plan, play] = [
    planFor(rules, goal),
    resolve(Object.freeze({ ...rules }), strategy, "twice"),
  ];
  const { endings, losses } = traceLosses(plan, "next" in play ? playOf(plan.model, play) : play);
  return { ...figuresOf(plan.model, endings), losses };
}

/** Plays turns from the starting box with seeded dice. */
export function simulate(rules: Partial<Rules>, options: SimulateOptions): Simulation {
  const checked = Object.freeze(unwrap(parseRules(rules)));
  const { strategy, onProgress } = checkOptions(options, [
    "strategy",
    "turns",
    "seed",
    "onProgress",
  ]);
  const [model, play] = [modelOf(checked), resolve(checked, strategy)];
  const turns = checkTurns("turns", options.turns);
  const seed = String(options.seed ?? Math.floor(Math.random() * 1e9));
  const random = seededRandom(seed);
  const forPlay = typeof strategy === "string" ? habitSimulator : playSimulator;
  const simulator = "next" in play ? policySimulator(model, play) : forPlay(model, play);
  const counts = new Float64Array(model.scores.length);
  for (let played = 0; played < turns; ) {
    const batch = Math.min(simulator.batch, turns - played);
    simulator.play(batch, random, counts);
    played += batch;
    onProgress?.(played);
  }
  const { expectedScore, shutChance, distribution } = figuresOf(
    model,
    counts.map((count) => count / turns),
  );
  return {
    turns,
    meanScore: expectedScore,
    shutRate: shutChance,
    meanScoreInterval: meanInterval(distribution, expectedScore, turns),
    shutRateInterval: rateInterval(shutChance, turns),
    seed,
    distribution,
  };
}
