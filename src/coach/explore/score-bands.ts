import type { Scoring } from "../../rules/box/scoring.js";
import { sumOf } from "../../rules/box/tiles.js";
import type { ScoreChance } from "../../solver/distribution.js";

/** Neighbouring scores that share a place in a chart. */
export interface ScoreBand {
  readonly from: number;
  readonly to: number;
  /** The chance of ending in the band, for each distribution. */
  readonly chances: readonly number[];
}

const MOST_BANDS = 16;

/** The highest score of the band that begins at `from`. Digit scores are banded by their length. */
function bandEnd(scoring: Scoring, from: number, highest: number): number {
  if (from === 0) return 0;
  if (scoring === "digits") return from * 10 - 1;
  const width = [1, 2, 3, 5].find((each) => highest / each < MOST_BANDS) ?? 10;
  return from + width - 1;
}

/** Bands from 0 up to the highest score that can happen. A shut box has one to itself. */
export function scoreBands(
  scoring: Scoring,
  distributions: readonly (readonly ScoreChance[])[],
): ScoreBand[] {
  const highest = Math.max(...distributions.map((scores) => scores.at(-1)?.score ?? 0));
  const bands: ScoreBand[] = [];
  for (let from = 0; from <= highest; ) {
    const to = Math.min(bandEnd(scoring, from, highest), highest);
    const chances = distributions.map((scores) =>
      sumOf(scores.map(({ score, chance }) => (score >= from && score <= to ? chance : 0))),
    );
    bands.push({ from, to, chances });
    from = to + 1;
  }
  return bands;
}
