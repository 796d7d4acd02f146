import { describe, expect, test } from "vitest";
import { meanOf } from "../../e2e/support/play-out.js";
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

  test("asks once about each position", () => {
    const asked = [];
    evaluate({ tiles: 6 }, ({ open, roll, moves }) => {
      asked.push(`${open} ${roll}`);
      return moves[0];
    });
    expect(new Set(asked).size).toBe(asked.length);
  });

  test("compare refuses a strategy that gives two answers to one position, which simulate plays", () => {
    let asked = 0;
    const move = ({ moves }) => moves[asked++ % moves.length];
    const compare = (strategy) => () => examine(PRESETS.classic, strategy, "score");
    expect(compare(move)).toThrow(
      /no exact figures.*chose 3 and then 1\+2 in the same position \(open: 1 2 .* 9; dice: 1 2\)/,
    );
    expect(compare({ move: highest, dice: () => 1 + (asked++ % 2) })).toThrow("one die");
    expect(simulate({}, { strategy: move, turns: 100, seed: 1 }).turns).toBe(100);
  });
});

describe("simulate", () => {
  const ruleSets = [
    {},
    { tiles: 12 },
    PRESETS.jackpot,
    { shut: "dice", oneDie: "automatic", scoring: "count" },
  ];
  const cases = ruleSets.flatMap((rules) =>
    [...STRATEGY_NAMES, highest].map((strategy) => [strategy, rules]),
  );

  test.each(cases)("agrees with the exact figures of %s under %j", (strategy, rules) => {
    const run = simulate(rules, { strategy, turns: 20_000, seed: 1 });
    const exact = evaluate(rules, strategy);
    // Twice the 95% interval, since there are many cases.
    const expectWithin = (value, [low, high]) =>
      expect(Math.abs(value - (low + high) / 2)).toBeLessThan(high - low);
    expectWithin(exact.expectedScore, run.meanScoreInterval);
    expectWithin(exact.shutChance, run.shutRateInterval);
  });

  test("has intervals that hold the truth about 95 times in 100", () => {
    const { expectedScore, shutChance } = solve();
    const runs = Array.from({ length: 1000 }, (_, seed) =>
      simulate({}, { strategy: "score", turns: 1000, seed }),
    );
    const holding = (interval, truth) =>
      runs.filter((run) => run[interval][0] <= truth && truth <= run[interval][1]).length;
    expect(Math.abs(holding("meanScoreInterval", expectedScore) - 950)).toBeLessThan(25);
    expect(Math.abs(holding("shutRateInterval", shutChance) - 950)).toBeLessThan(25);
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
    expect(simulate({}, { strategy: "score", turns: 1 })).toMatchObject({
      meanScoreInterval: null,
      distribution: [{ chance: 1 }],
    });
  });

  test.each([0, 1.5, Number.NaN, "9"])("refuses %s turns", (turns) => {
    expect(() => simulate({}, { strategy: "score", turns })).toThrow(
      "turns must be a whole number",
    );
  });
});
