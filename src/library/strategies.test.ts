import { describe, expect, test } from "vitest";
import { meanOf } from "../../test-support/play-out.js";
import { seededRandom } from "../bots/seeded-random.js";
import { STRATEGY_NAMES } from "../bots/strategy-names.js";
import { PRESETS } from "../rules/presets.js";
import { evaluate, examine, simulate } from "./strategies.js";
import { advise, solve } from "./turns.js";

const highest = ({ moves }) => moves[0];

describe("evaluate", () => {
  test("finds that following the advice is best play", () => {
    const followed = evaluate(
      PRESETS.jackpot,
      ({ rules, open, roll }) => advise(rules, { open, roll }).moves[0].tiles,
    );
    expect(followed.expectedScore).toBeCloseTo(solve(PRESETS.jackpot).expectedScore, 10);
  });

  test("takes a function for the moves, and one for the dice", () => {
    expect(evaluate({}, highest)).toEqual(evaluate({}, "greedy"));
    expect(evaluate({}, { move: highest, dice: () => 2 })).toEqual(
      evaluate({ oneDie: "never" }, highest),
    );
  });

  test("ranks the levels from weakest to strongest", () => {
    const means = ["random", "casual", "greedy", "perfect"].map(
      (level) => evaluate({}, level).expectedScore,
    );
    expect(means).toEqual(means.toSorted((a, b) => b - a));
    expect(evaluate({}, "perfect")).toEqual(evaluate({}, "score"));
  });

  test.each([
    [() => [9], "9 makes 9, but the roll is 2 (open: 1 2 3 4 5 6 7 8 9; dice: 1 1)"],
    [() => undefined, "a strategy’s move must be a list, but found nothing"],
    [{ move: highest, dice: () => 3 }, "a strategy’s dice must be 1 or 2, not 3"],
    ["clever", 'strategy must be random, casual, greedy, perfect, score or shut, not "clever"'],
  ])("refuses a faulty strategy: %#", (strategy, cause) => {
    expect(() => evaluate({}, strategy)).toThrow(cause);
  });

  test.each([
    ["evaluate", (strategy) => evaluate({}, strategy)],
    ["compare", (strategy) => examine(PRESETS.classic, strategy, "score")],
  ])(
    "%s refuses a strategy that gives two answers to one position, which simulate plays",
    (_, measure) => {
      let asked = 0;
      const move = ({ moves }) => moves[asked++ % moves.length];
      expect(() => measure(move)).toThrow(
        /no exact figures.*chose 3 and then 1\+2 in the same position \(open: 1 2 .* 9; dice: 1 2\)/,
      );
      const random = seededRandom(1);
      const rarelySlips = ({ moves }) => moves.at(random() % 100 === 0 ? -1 : 0);
      expect(() => measure(rarelySlips)).toThrow("no exact figures");
      expect(() => measure({ move: highest, dice: () => 1 + (asked++ % 2) })).toThrow("one die");
      expect(simulate({}, { strategy: move, turns: 100, seed: 1 }).turns).toBe(100);
    },
  );
});

describe("simulate", () => {
  const ruleSets = [
    {},
    { tiles: 12 },
    PRESETS.jackpot,
    PRESETS["either-die"],
    PRESETS["three-down"],
    { rows: 2, tiles: 6, backTiles: "same-roll" },
    { shut: "dice", oneDie: "automatic", scoring: "count" },
  ];
  const cases = [
    ...ruleSets.flatMap((rules) => STRATEGY_NAMES.map((strategy) => [strategy, rules])),
    ...[{}, PRESETS.jackpot, PRESETS["three-down"]].map((rules) => [highest, rules]),
  ];

  test.each(cases)("agrees with the exact figures of %s under %j", (strategy, rules) => {
    const turns = strategy === highest ? 10_000 : 2e6;
    const seen = new Map(
      simulate(rules, { strategy, turns, seed: 1 }).distribution.map((each) => [
        each.score,
        each.chance,
      ]),
    );
    for (const { score, chance } of evaluate(rules, strategy).distribution) {
      // Five standard deviations, since there are many cases, and a few turns for the rarest scores.
      const allowed = 5 * Math.sqrt(chance / turns) + 3 / turns;
      expect(Math.abs((seen.get(score) ?? 0) - chance), `score ${score}`).toBeLessThan(allowed);
      seen.delete(score);
    }
    expect([...seen.keys()]).toEqual([]);
  });

  /** For the mean and for the rate, the share of runs whose interval holds the exact figure. */
  function coverage(rules, strategy, turns, seeds) {
    const { expectedScore, shutChance } = evaluate(rules, strategy);
    const runs = Array.from({ length: seeds }, (_, seed) =>
      simulate(rules, { strategy, turns, seed }),
    );
    const holding = (interval, truth) =>
      runs.filter((run) => run[interval][0] <= truth && truth <= run[interval][1]).length / seeds;
    return [holding("meanScoreInterval", expectedScore), holding("shutRateInterval", shutChance)];
  }

  test.each([
    [{ scoring: "digits" }, "score", 1000],
    [{ scoring: "digits", tiles: 10 }, "random", 30],
    [{ scoring: "digits", tiles: 6 }, highest, 30],
    [{ scoring: "count" }, "greedy", 3],
    [{}, "score", 1],
    [{}, "random", 10],
  ])("has intervals that hold under %j for %s in %i turns", (rules, strategy, turns) => {
    expect(Math.min(...coverage(rules, strategy, turns, 400))).toBeGreaterThanOrEqual(0.95);
  });

  test("has intervals that are no wider than they need be in a long run", () => {
    for (const share of coverage({}, "score", 5000, 1000)) {
      expect(Math.abs(share - 0.95)).toBeLessThan(0.025);
    }
  });

  test("is unbiased in runs of a few turns", () => {
    const means = Array.from(
      { length: 2000 },
      (_, seed) => simulate({ tiles: 6 }, { strategy: "score", turns: 10, seed }).meanScore,
    );
    const { mean, error } = meanOf(means);
    expect(Math.abs(mean - solve({ tiles: 6 }).expectedScore)).toBeLessThan(3.3 * error);
  });

  test("repeats itself from a seed, also from one that it drew", () => {
    const drawn = simulate({}, { strategy: "casual", turns: 500 });
    expect(simulate({}, { strategy: "casual", turns: 500, seed: drawn.seed })).toEqual(drawn);
    expect(
      simulate({}, { strategy: "casual", turns: 500, seed: "other" }).distribution,
    ).not.toEqual(drawn.distribution);
  });

  test("plays just the turns asked for, and tells of its progress", () => {
    const played = [];
    const run = simulate(
      {},
      { strategy: "score", turns: 2 ** 20 + 1, seed: 1, onProgress: (n) => played.push(n) },
    );
    expect(played).toEqual([2 ** 20, 2 ** 20 + 1]);
    expect(run.distribution.reduce((sum, { chance }) => sum + chance, 0)).toBeCloseTo(1, 12);
    expect(simulate({}, { strategy: "score", turns: 1 }).distribution).toMatchObject([
      { chance: 1 },
    ]);
  });

  test.each([0, 1.5, Number.NaN, "9"])("refuses %s turns", (turns) => {
    expect(() => simulate({}, { strategy: "score", turns })).toThrow(
      "turns must be a whole number",
    );
  });
});
