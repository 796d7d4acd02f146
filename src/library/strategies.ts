import { meanInterval, rateInterval } from "../bots/intervals.js";
import type { Habit } from "../bots/levels.js";
import type { Loss } from "../bots/losses.js";
import { playOf, traceLosses } from "../bots/losses.js";
import { seededRandom } from "../bots/seeded-random.js";
import { builtInSimulator, builtInStrategy, exactFigures, ownSimulator } from "../bots/simulate.js";
import { STRATEGY_NAMES, type StrategyName } from "../bots/strategy-names.js";
import { parseRules } from "../rules/parse-rules.js";
import type { Rules } from "../rules/settings.js";
import { isObject, parseChoice, parseWhole } from "../rules/unchecked.js";
import { figuresOf, type ScoreChance, type TurnFigures } from "../solver/distribution.js";
import type { Play } from "../solver/evaluate.js";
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
  /** The same seed gives the same result within a release. Without one, a seed is drawn and reported. */
  readonly seed?: string | number;
  /** Called often, with the number of turns played so far. */
  readonly onProgress?: (played: number) => void;
}

/** What happened in simulated turns. An interval, `[low, high]`, holds the true figure in at least 95% of runs. */
export interface Simulation {
  readonly turns: number;
  readonly meanScore: number;
  readonly shutRate: number;
  readonly meanScoreInterval: readonly [number, number];
  readonly shutRateInterval: readonly [number, number];
  readonly seed: string;
  /** The scores that came up, lowest first, each with its share of the turns. */
  readonly distribution: ScoreChance[];
}

const MAX_TURNS = 1e12;

export function checkTurns(field: string, turns: unknown): number {
  return unwrap(parseWhole(field, turns, 1, MAX_TURNS));
}

function isOwn(strategy: Strategy): strategy is Exclude<Strategy, StrategyName> {
  return (
    typeof strategy === "function" || (isObject(strategy) && typeof strategy.move === "function")
  );
}

function own(rules: Rules, strategy: Exclude<Strategy, StrategyName>, asking: Asking): Play {
  if (typeof strategy === "function") return ownPlay(rules, asking, strategy);
  return ownPlay(rules, asking, strategy.move.bind(strategy), strategy.dice?.bind(strategy));
}

function builtIn(rules: Rules, strategy: unknown): Policy | Habit {
  return builtInStrategy(rules, unwrap(parseChoice("strategy", STRATEGY_NAMES, strategy)));
}

/** A strategy as exact figures need it: one that refuses to go on if its answers vary. */
function steady(rules: Rules, strategy: Strategy): Policy | Play {
  return isOwn(strategy) ? own(rules, strategy, "twice") : builtIn(rules, strategy);
}

/**
 * A strategy's exact figures from the starting box, with no sampling. Your own functions are asked
 * twice about each board and roll that they can meet, and refused if the two answers differ.
 */
export function evaluate(rules: Partial<Rules>, strategy: Strategy): TurnFigures {
  const checked = Object.freeze(unwrap(parseRules(rules)));
  return exactFigures(modelOf(checked), steady(checked, strategy));
}

/** As `evaluate`, with the positions in which the strategy gives away most against best play for a goal. */
export function examine(
  rules: Rules,
  strategy: Strategy,
  goal: TurnGoal,
): TurnFigures & { losses: Loss[] } {
  const [plan, play] = [planFor(rules, goal), steady(Object.freeze({ ...rules }), strategy)];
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
  const model = modelOf(checked);
  const simulator = isOwn(strategy)
    ? ownSimulator(model, own(checked, strategy, "once"))
    : builtInSimulator(model, strategy, builtIn(checked, strategy));
  const turns = checkTurns("turns", options.turns);
  const seed = String(options.seed ?? Math.floor(Math.random() * 1e9));
  const random = seededRandom(seed);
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
    meanScoreInterval: meanInterval(distribution, turns, model.scores[simulator.worstRank]),
    shutRateInterval: rateInterval(shutChance, turns),
    seed,
    distribution,
  };
}
