import { expect, test } from "vitest";
import { rateInterval } from "./intervals.js";

/** The chance of each number of successes in so many trials. */
function binomial(trials, rate) {
  const chances = [(1 - rate) ** trials];
  for (let seen = 0; seen < trials; seen++)
    chances.push((chances[seen] * (trials - seen) * rate) / ((seen + 1) * (1 - rate)));
  return chances;
}

test.each([1, 2, 3, 5, 10, 30, 100])(
  "a rate's interval holds for any rate in %i turns",
  (turns) => {
    const intervals = Array.from({ length: turns + 1 }, (_, seen) =>
      rateInterval(seen / turns, turns),
    );
    for (let rate = 0.001; rate < 0.999; rate += 0.001) {
      const holding = binomial(turns, rate).filter(
        (_, seen) => intervals[seen][0] <= rate && rate <= intervals[seen][1],
      );
      expect(holding.reduce((sum, chance) => sum + chance, 0)).toBeGreaterThanOrEqual(0.95);
    }
  },
);

test("an event that is never seen has an interval from 0 to about 3.7 in the turns", () => {
  expect(rateInterval(0, 1e12).map((end) => end * 1e12)).toEqual([0, expect.closeTo(3.7, 1)]);
  expect(rateInterval(1, 1000)).toEqual([expect.closeTo(0.9963, 4), 1]);
});
