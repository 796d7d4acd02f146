import { seededRandom } from "../../bots/seeded-random.js";
import { builtInSimulator, builtInStrategy, exactFigures } from "../../bots/simulate.js";
import type { StrategyName } from "../../bots/strategy-names.js";
import type { Rules } from "../../rules/settings.js";
import type { TurnFigures } from "../../solver/distribution.js";
import { modelOf } from "../../solver/turn-model.js";

/** For a lone turn, the perfect computer plays as `score` does. */
export type Contender = Exclude<StrategyName, "perfect">;

export interface Experiment {
  readonly rules: Rules;
  readonly strategies: readonly Contender[];
  readonly seed: number;
}

/** The numbers of turns after which the scores are counted: 0 to 10, 20 to 100, and so on to a million. */
export const STOPS: readonly number[] = [
  0,
  ...Array.from({ length: 55 }, (_, stop) => ((stop % 9) + 1) * 10 ** Math.floor(stop / 9)),
];

/** One strategy's part in an experiment. */
export interface Trial {
  readonly strategy: Contender;
  readonly exact: TurnFigures;
  /** At each of `STOPS`, how many turns have ended on each score of the exact distribution. */
  readonly counts: readonly Uint32Array[];
}

/** Plays every turn at once, so that a longer experiment always begins as the shorter one did. */
export function runExperiment({ rules, strategies, seed }: Experiment): Trial[] {
  const model = modelOf(rules);
  const ranks = new Map(Array.from(model.scores, (score, rank) => [score, rank]));
  return strategies.map((strategy) => {
    const play = builtInStrategy(rules, strategy);
    const exact = exactFigures(model, play);
    const possible = exact.distribution.map(({ score }) => ranks.get(score) as number);
    const simulator = builtInSimulator(model, strategy, play);
    const random = seededRandom(`${seed} ${strategy}`);
    const byRank = new Float64Array(model.scores.length);
    const counts = STOPS.map((turns, stop) => {
      if (stop > 0) simulator.play(turns - STOPS[stop - 1], random, byRank);
      return Uint32Array.from(possible, (rank) => byRank[rank]);
    });
    return { strategy, exact, counts };
  });
}

/** What has happened by a stop, with shares of the turns for chances. Nothing has at the first. */
export function observedAt({ exact, counts }: Trial, stop: number): TurnFigures | null {
  if (stop === 0) return null;
  const distribution = exact.distribution.map(({ score }, place) => ({
    score,
    chance: counts[stop][place] / STOPS[stop],
  }));
  return {
    distribution,
    expectedScore: distribution.reduce((sum, { score, chance }) => sum + score * chance, 0),
    shutChance: distribution[0].score === 0 ? distribution[0].chance : 0,
  };
}
