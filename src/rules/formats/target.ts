import type { Game } from "../state.js";
import { type Format, lowestTotalWins, rivalsOf, seatsOf, TOTALS, targetCounts } from "./format.js";

function anyHasPassed({ rules, totals }: Game, seats: readonly number[]): boolean {
  return seats.some((seat) => totals[seat] > rules.target);
}

/** When a total passes the target, the lowest wins. */
export const target: Format = {
  uses: ["starter", "target", "targetCheck"],
  // A flag.
  emblem: "M4 19V2h13l-3 4 3 4H4",
  standing: TOTALS,
  limit: { ends: "match", of: (rules) => rules.target + 1 },
  decidedBy: (game) => (anyHasPassed(game, rivalsOf(game)) ? "totals" : null),
  outcome: (game, roundOver) =>
    targetCounts(game, roundOver) && anyHasPassed(game, seatsOf(game))
      ? lowestTotalWins(game)
      : null,
};
