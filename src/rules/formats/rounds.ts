import { type Format, isLastRound, lowestTotalWins, TOTALS } from "./format.js";

/** The lowest total after a number of rounds wins. */
export const rounds: Format = {
  uses: ["starter", "rounds"],
  // A stack of boxes.
  emblem: "M1 9h13v9H1zM3 5.5h13.5V14M6 2h13.5v9",
  standing: TOTALS,
  length: (rules) => rules.rounds,
  decidedBy: (game) => (isLastRound(game) ? "totals" : null),
  outcome: (game, roundOver) => (roundOver && isLastRound(game) ? lowestTotalWins(game) : null),
};
