// A sample can miss a rare outcome that weighs heavily on the mean, as a long digit score does. So
// each end of an interval counts one more turn, at that extreme, and is a quantile of the beta
// distribution with the mean and variance that this gives. For a rate it is Clopper and Pearson's.

import { sumOf } from "../rules/box/tiles.js";
import type { ScoreChance } from "../solver/distribution.js";

/** The low and the high end of a confidence interval that holds the truth in at least 95% of runs. */
export type Interval = readonly [number, number];

/** 95% of a normal distribution lies within this many standard deviations. */
const Z = 1.959964;

/** Paulson's approximation to the point of a beta distribution that is `z` normal deviations up. */
function betaQuantile(a: number, b: number, z: number): number {
  const [spreadA, spreadB] = [1 / (9 * a), 1 / (9 * b)];
  const [middleA, middleB] = [1 - spreadA, 1 - spreadB];
  if (middleB <= Z * Math.sqrt(spreadB)) return 1;
  const room = middleB ** 2 - z ** 2 * spreadB;
  const root = (middleA * middleB + z * Math.sqrt(middleA ** 2 * spreadB + spreadA * room)) / room;
  const odds = (a / b) * Math.max(0, root) ** 3;
  return odds / (1 + odds);
}

/** For the mean of a score that can be anything from 0 to `worst`. */
export function meanInterval(
  sample: readonly ScoreChance[],
  turns: number,
  worst: number,
): Interval {
  const end = (extreme: number, z: number): number => {
    const meanOf = (value: (score: number) => number): number =>
      (turns * sumOf(sample.map(({ score, chance }) => chance * value(score))) + value(extreme)) /
      (turns + 1);
    if (sample.every(({ score }) => score === extreme)) return extreme;
    const mean = meanOf((score) => score);
    const variance = meanOf((score) => (score - mean) ** 2) / (turns + 2);
    const weight = (mean * (worst - mean)) / variance - 1;
    return worst * betaQuantile((weight * mean) / worst, weight * (1 - mean / worst), z);
  };
  return [end(0, -Z), end(worst, Z)];
}

export function rateInterval(rate: number, turns: number): Interval {
  const sample = [1 - rate, rate].map((chance, score) => ({ score, chance }));
  return meanInterval(
    sample.filter(({ chance }) => chance > 0),
    turns,
    1,
  );
}
