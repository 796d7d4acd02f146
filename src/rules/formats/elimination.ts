import { type Format, lowestOf, rivalsOf, seatsOf, TOTALS, targetCounts } from "./format.js";

/** A total that reaches the target is out, and the last player in wins. */
export const elimination: Format = {
  uses: ["starter", "target", "targetCheck"],
  // A player struck out.
  emblem: "M7 3a3 3 0 1 0 .01 0M1 18a6 6 0 0 1 12 0M14 4l5 5M19 4l-5 5",
  standing: TOTALS,
  limit: { ends: "player", of: (rules) => rules.target },
  decidedBy: (game) =>
    rivalsOf(game).every((seat) => game.totals[seat] >= game.rules.target) ? "totals" : null,
  settle(game, { roundOver, wonByShutting }) {
    if (wonByShutting || !targetCounts(game, roundOver)) return game;
    return { ...game, out: game.totals.map((total) => total >= game.rules.target) };
  },
  outcome(game) {
    const left = seatsOf(game).filter((seat) => !game.out[seat]);
    if (left.length === 1 && game.totals.length > 1) return { winners: left, reason: "last-in" };
    if (left.length > 0) return null;
    const lastOut = seatsOf(game).filter((seat) => game.roundScores[seat] !== null);
    return {
      winners: lowestOf(lastOut, (seat) => game.totals[seat]),
      reason: "lowest-of-last-out",
    };
  },
};
