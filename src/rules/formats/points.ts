import { layoutOf } from "../box/layouts.js";
import type { Rules } from "../settings.js";
import type { Format, Ranking } from "./format.js";
import { firstToReach, rivalsOf, targetCounts } from "./format.js";

const POINTS: Ranking = {
  unit: "points",
  better: "higher",
  of: ({ points, totals }) => points ?? totals.map(() => 0),
};

function earns(rules: Rules, score: number): number {
  const layout = layoutOf(rules);
  return layout.score(layout.start) - score;
}

/** The tiles that a player shuts are their points, and the most points win once the target is reached. */
export const points: Format = {
  uses: ["starter", "target", "targetCheck"],
  // Stairs.
  emblem: "M1 18h5v-5h5V8h5V2M13 4.5l3-3 3 3",
  standing: POINTS,
  earns,
  // When a round ends all have had as many turns, so the most points are the lowest total.
  decidedBy: (game) =>
    rivalsOf(game).some((seat) => POINTS.of(game)[seat] >= game.rules.target) ? "totals" : null,
  settle(game) {
    const earned = earns(game.rules, game.roundScores[game.seat] ?? 0);
    const before = POINTS.of(game);
    return { ...game, points: before.with(game.seat, before[game.seat] + earned) };
  },
  outcome: (game, roundOver) =>
    targetCounts(game, roundOver)
      ? firstToReach(game, POINTS, game.rules.target, "most-points")
      : null,
};
