import { chanceBelow, type Spread } from "./spread.js";

/** One player's total at a later time, independent of the others'. */
export interface Runner {
  readonly total: number;
  /** The points still to be added to it. */
  readonly spread: Spread;
  /** Only the lowest totals count, up to this much chance: the rest have left the match. */
  readonly within: number;
  /** What those chances are multiplied by. */
  readonly weight: number;
  /** The chance of being out of the running, and so behind every total. */
  readonly absent: number;
}

const NEGLIGIBLE = 1e-9;

/** The edges of the leader among those with the same turns to play: where the lowest total falls. */
function edgesOf(runners: readonly Runner[], from: number): number[] {
  const leaders = new Map<Spread, number>();
  for (const { spread, total, within } of runners) {
    if (within > 0) leaders.set(spread, Math.min(total, leaders.get(spread) ?? Infinity));
  }
  const edges = [...leaders].flatMap(([spread, total]) => spread.edges.map((edge) => edge + total));
  return [...new Set(edges.filter((edge) => edge > from).sort((a, b) => a - b)), Infinity];
}

/** Each runner's chance of having the lowest total, and of that total being above `from`. */
export function lowestChances(runners: readonly Runner[], from = -Infinity): number[] {
  const chanceAbove = ({ total, spread, within, weight, absent }: Runner, edge: number): number =>
    absent + weight * Math.max(0, within - chanceBelow(spread, edge - total));
  const chances = runners.map(() => 0);
  const claims = runners.map(() => 0);
  const above = runners.map((runner) => chanceAbove(runner, from));
  let allAbove = above.reduce((product, chance) => product * chance, 1);
  for (const edge of edgesOf(runners, from)) {
    if (allAbove < NEGLIGIBLE) break;
    // The chance that the lowest total is in this step is exact. It is split by each one's hazard.
    let [stillAbove, claimed] = [1, 0];
    for (let seat = 0; seat < runners.length; seat++) {
      const next = chanceAbove(runners[seat], edge);
      claims[seat] = (above[seat] - next) / (above[seat] + next);
      claimed += claims[seat];
      above[seat] = next;
      stillAbove *= next;
    }
    const perClaim = claimed > 0 ? (allAbove - stillAbove) / claimed : 0;
    for (let seat = 0; seat < runners.length; seat++) chances[seat] += perClaim * claims[seat];
    allAbove = stillAbove;
  }
  return chances;
}
