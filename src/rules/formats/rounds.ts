import { type Format, isLastRound, lowestTotalWins, TOTALS } from "./format.js";

/** The lowest total after a number of rounds wins. */
export const rounds: Format = {
  uses: ["starter", "rounds"],
  standing: TOTALS,
  length: (rules) => rules.rounds,
  decidedBy: (game) => (isLastRound(game) ? "totals" : null),
  outcome: (game, roundOver) => (roundOver && isLastRound(game) ? lowestTotalWins(game) : null),
};
