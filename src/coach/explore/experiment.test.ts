import { expect, test } from "vitest";
import { PRESETS } from "../../rules/presets.js";
import { observedAt, runExperiment, STOPS } from "./experiment.js";

const strategies = ["random", "casual", "greedy", "score", "shut"];

test.each(["classic", "digits", "two-rows"])("every strategy settles under %s", (preset) => {
  for (const trial of runExperiment({
    rules: { ...PRESETS[preset], tiles: 7 },
    strategies,
    seed: 1,
  })) {
    expect(trial.counts.map((counts) => counts.reduce((sum, count) => sum + count))).toEqual(STOPS);
    const observed = observedAt(trial, STOPS.indexOf(1e6));
    const gaps = trial.exact.distribution.map(({ chance }, place) =>
      Math.abs(chance - observed.distribution[place].chance),
    );
    expect(Math.max(...gaps)).toBeLessThan(0.002);
    expect(observed.expectedScore / trial.exact.expectedScore).toBeCloseTo(1, 1);
    expect(observed.shutChance).toBeCloseTo(trial.exact.shutChance, 2);
  }
});

test("a seed repeats a strategy's turns, whatever it is compared with", () => {
  const last = (seed, ...strategies) =>
    runExperiment({ rules: PRESETS.classic, strategies, seed }).at(-1).counts;
  expect(last(7, "random", "casual")).toEqual(last(7, "casual"));
  expect(last(8, "casual")).not.toEqual(last(7, "casual"));
});
