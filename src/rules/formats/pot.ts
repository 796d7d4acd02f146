import type { Game } from "../state.js";
import { type Format, isLastRound, lowestOf, type Prize, seatsOf } from "./format.js";

function potOf(game: Game, boxShut: boolean): Prize {
  const fee = game.rules.stake * (boxShut ? 2 : 1);
  return { prize: game.pot + fee * game.totals.length, fee };
}

/** Each round's lowest score takes a pot of chips, and the most chips win. */
export const pot: Format = {
  uses: ["starter", "rounds", "stake"],
  // Chips.
  emblem: "M2 5a8 3 0 1 0 16 0A8 3 0 1 0 2 5v10a8 3 0 0 0 16 0V5M2 10a8 3 0 0 0 16 0",
  standing: { unit: "chips", better: "higher", isBalance: true, of: ({ chips }) => chips },
  hasRoundWinners: true,
  length: (rules) => rules.rounds,
  pot: potOf,
  refuses: (players) => (players < 2 ? { code: "pot-needs-two" } : null),
  decidedBy: () => "scores",
  settle(game, { roundOver }) {
    if (!roundOver) return game;
    const { prize, fee } = potOf(game, game.endedTurn?.score === 0);
    const takers = lowestOf(seatsOf(game), (seat) => game.roundScores[seat] ?? Infinity);
    const share = Math.floor(prize / takers.length);
    return {
      ...game,
      chips: game.chips.map((chips, seat) => chips - fee + (takers.includes(seat) ? share : 0)),
      pot: prize - share * takers.length,
    };
  },
  outcome(game, roundOver) {
    if (!roundOver || !isLastRound(game)) return null;
    return { winners: lowestOf(seatsOf(game), (seat) => -game.chips[seat]), reason: "most-chips" };
  },
};
