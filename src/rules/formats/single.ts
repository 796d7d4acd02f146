import { type Format, lowestTotalWins, TOTALS } from "./format.js";

/** One turn each. */
export const single: Format = {
  uses: [],
  // A box.
  emblem: "M2 6h16v11H2zM6 6v4M10 6v4M14 6v4",
  standing: TOTALS,
  isOneRound: true,
  length: () => 1,
  decidedBy: () => "scores",
  outcome: (game, roundOver) => (roundOver ? lowestTotalWins(game) : null),
};
