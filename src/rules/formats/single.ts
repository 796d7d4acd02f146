import { type Format, lowestTotalWins, TOTALS } from "./format.js";

/** One turn each. */
export const single: Format = {
  uses: [],
  standing: TOTALS,
  isOneRound: true,
  length: () => 1,
  decidedBy: () => "scores",
  outcome: (game, roundOver) => (roundOver ? lowestTotalWins(game) : null),
};
