import type { ScoreChance } from "../solver/distribution.js";

/** The low and the high end of a 95% confidence interval. */
export type Interval = readonly [number, number];

/** 95% of a normal distribution lies within this many standard deviations. */
const Z = 1.959964;

/** The normal interval for a sample's mean score. A single turn says nothing of the spread. */
export function meanInterval(
  sample: readonly ScoreChance[],
  mean: number,
  turns: number,
): Interval | null {
  if (turns < 2) return null;
  const variance = sample.reduce((sum, { score, chance }) => sum + chance * (score - mean) ** 2, 0);
  const margin = Z * Math.sqrt(variance / (turns - 1));
  return [Math.max(0, mean - margin), mean + margin];
}

/** Wilson's interval, which stays honest for an event that was seen rarely or never. */
export function rateInterval(rate: number, trials: number): Interval {
  const prior = Z ** 2 / trials;
  const middle = (rate + prior / 2) / (1 + prior);
  const margin = Math.sqrt(prior * (rate * (1 - rate) + prior / 4)) / (1 + prior);
  return [rate === 0 ? 0 : middle - margin, rate === 1 ? 1 : middle + margin];
}
