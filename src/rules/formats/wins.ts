import type { Format, Ranking } from "./format.js";
import { firstToReach, lowestOf, seatsOf } from "./format.js";

const WINS: Ranking = {
  unit: "wins",
  better: "higher",
  of: ({ wins, totals }) => wins ?? totals.map(() => 0),
};

/** The lowest score wins a round, and the first to win enough rounds wins the match. */
export const wins: Format = {
  uses: ["starter", "rounds"],
  // A cup.
  emblem: "M5 2h10v6A5 5 0 0 1 5 8zM5 4H1q0 5 4 5M15 4h4q0 5-4 5M10 13v5M6 18h8",
  standing: WINS,
  hasRoundWinners: true,
  decidedBy: (game) =>
    WINS.of(game).every((won) => won === game.rules.rounds - 1) ? "scores" : null,
  settle(game, { roundOver, wonByShutting }) {
    if (!roundOver && !wonByShutting) return game;
    const winners = lowestOf(seatsOf(game), (seat) => game.roundScores[seat] ?? Infinity);
    return {
      ...game,
      wins: WINS.of(game).map((won, seat) => won + Number(winners.includes(seat))),
    };
  },
  outcome: (game) => firstToReach(game, WINS, game.rules.rounds, "most-wins"),
};
