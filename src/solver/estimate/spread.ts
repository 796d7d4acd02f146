import { countBelow } from "../turn-model.js";

/** A distribution of points, thinned to a few dozen bins. */
export interface Spread {
  readonly bins: readonly Bin[];
  /** Rising. Between two edges the chance is taken to be even. */
  readonly edges: readonly number[];
  /** The chance of falling below each edge. */
  readonly below: readonly number[];
}

interface Bin {
  points: number;
  chance: number;
}

const WIDEST_BIN = 1 / 48;
const FINEST_BIN = 1e-4;

/** Bins are finest in the tails, where a large table is won. Each keeps its mean. */
export function spreadOf(outcomes: readonly Bin[]): Spread {
  const rising = outcomes.filter(({ chance }) => chance > 0).sort((a, b) => a.points - b.points);
  const bins: Bin[] = [];
  // A whole score covers half a point on either side, which shares ties evenly.
  const edges = [rising[0].points - 0.5];
  const below = [0];
  let [passed, chance, moment] = [0, 0, 0];
  rising.forEach((outcome, index) => {
    chance += outcome.chance;
    moment += outcome.chance * outcome.points;
    const gap = (rising[index + 1]?.points ?? Infinity) - outcome.points;
    const width = Math.min(WIDEST_BIN, Math.max(FINEST_BIN, Math.min(passed, 1 - passed) / 2));
    if (gap < Infinity && (gap === 0 || chance < width)) return;
    bins.push({ points: moment / chance, chance });
    [passed, chance, moment] = [gap < Infinity ? passed + chance : 1, 0, 0];
    edges.push(outcome.points + Math.min(gap, 1) / 2);
    below.push(passed);
  });
  return { bins, edges, below };
}

/** With a bin for each score. The few scores that are left late in a turn lie too far apart to thin. */
export function unthinned(outcomes: readonly Bin[]): Spread {
  const bins = outcomes.filter(({ chance }) => chance > 0);
  let passed = 0;
  const below = bins.flatMap(({ chance }) => {
    passed += chance;
    return [passed - chance, passed];
  });
  return { bins, edges: bins.flatMap(({ points }) => [points - 0.5, points + 0.5]), below };
}

/** `edge` is the number of edges below `points`, for a caller that knows it. */
export function chanceBelow(
  { edges, below }: Spread,
  points: number,
  edge = countBelow(edges, points),
): number {
  if (edge === 0) return 0;
  if (edge === edges.length) return 1;
  const part = (points - edges[edge - 1]) / (edges[edge] - edges[edge - 1]);
  return below[edge - 1] + part * (below[edge] - below[edge - 1]);
}

function add(first: Spread, second: Spread): Spread {
  return spreadOf(
    first.bins.flatMap((a) =>
      second.bins.map((b) => ({ points: a.points + b.points, chance: a.chance * b.chance })),
    ),
  );
}

/** The spread of the sum of any number of turns, by halves, so that thousands of turns are quick. */
export function sumsOf(turn: Spread): (turns: number) => Spread {
  const sums = [spreadOf([{ points: 0, chance: 1 }]), turn];
  const sumOf = (turns: number): Spread => {
    sums[turns] ??= add(sumOf(turns >> 1), sumOf(turns - (turns >> 1)));
    return sums[turns];
  };
  return sumOf;
}
