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

/** The leader among those with the same turns to play, whose edges the lowest total falls between. */
function leadersOf(runners: readonly Runner[]): Runner[] {
  const leaders: Runner[] = [];
  for (const runner of runners) {
    if (runner.within <= 0) continue;
    const alike = leaders.findIndex(({ spread }) => spread === runner.spread);
    if (alike < 0) leaders.push(runner);
    else if (runner.total < leaders[alike].total) leaders[alike] = runner;
  }
  return leaders;
}

/** The leaders' first edge above `from`. `passed` counts each one's edges so far, and moves on. */
function nextEdge(leaders: readonly Runner[], passed: number[], from: number): number {
  let first = Infinity;
  for (let index = 0; index < leaders.length; index++) {
    const { total, spread } = leaders[index];
    const { edges } = spread;
    let at = passed[index];
    while (at < edges.length && edges[at] + total <= from) at++;
    passed[index] = at;
    if (at < edges.length) first = Math.min(first, edges[at] + total);
  }
  return first;
}

/** A runner's chance of being above a total. The totals rise, so `passed` spares a search. */
function chanceAbove(runner: Runner, passed: number[], seat: number, edge: number): number {
  const { total, spread, within, weight, absent } = runner;
  const { edges } = spread;
  let at = passed[seat];
  while (at < edges.length && edges[at] < edge - total) at++;
  passed[seat] = at;
  return absent + weight * Math.max(0, within - chanceBelow(spread, edge - total, at));
}

/** Each runner's chance of having the lowest total, and of that total being above `from`. */
export function lowestChances(runners: readonly Runner[], from = -Infinity): number[] {
  const leaders = leadersOf(runners);
  const [leadersPassed, passed] = [leaders.map(() => 0), runners.map(() => 0)];
  const chances = runners.map(() => 0);
  const claims = runners.map(() => 0);
  const above = runners.map((runner, seat) => chanceAbove(runner, passed, seat, from));
  let allAbove = above.reduce((product, chance) => product * chance, 1);
  for (let edge = from; edge < Infinity && allAbove >= NEGLIGIBLE; ) {
    edge = nextEdge(leaders, leadersPassed, edge);
    // The chance that the lowest total is in this step is exact. It is split by each one's hazard.
    let stillAbove = 1;
    let claimed = 0;
    for (let seat = 0; seat < runners.length; seat++) {
      const next = chanceAbove(runners[seat], passed, seat, edge);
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
