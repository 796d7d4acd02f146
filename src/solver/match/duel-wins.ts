import { formatOf } from "../../rules/formats/index.js";
import type { Game } from "../../rules/state.js";
import { recent } from "../recent.js";
import type { TurnModel } from "../turn-model.js";
import type { Method, Stakes } from "./stakes.js";
import { duelStakes } from "./stakes.js";
import { turnValuer } from "./turn-valuer.js";

/** The opener's win share at the start of a round, by the wins that they and the closer still need. */
const solvedDuels = recent<number[][]>(3);

/** Solves a match between two that goes to whoever first wins enough rounds. */
export function duelWinsMethod(model: TurnModel, game: Game, rival: number): Method {
  const { rules } = game;
  const { shutWins, starter } = rules;
  const { scores } = model;
  const rivalScore = game.roundScores[rival];
  const [opener, closer] = (rivalScore === null ? [game.seat, rival] : [rival, game.seat]).map(
    (seat) => rules.rounds - formatOf(rules).standing.of(game)[seat],
  );
  const solve = (): Stakes["after"] => {
    const solved = solvedDuels([model.key, shutWins, starter].join(), () => []);
    const valueOfTurn = turnValuer(model);

    /** The share of a round's opener once it has ended, and these wins are still needed. */
    const shareAfter = (own: number, other: number): number => {
      if (own === 0 || other === 0) return own === other ? 0.5 : Number(own === 0);
      return starter === "rotating" ? 1 - opening(other, own) : opening(own, other);
    };
    const closingWorth = (own: number, other: number, toBeat: number): Float64Array => {
      const [won, tied, lost] = [
        shareAfter(own, other - 1),
        shareAfter(own - 1, other - 1),
        shareAfter(own - 1, other),
      ];
      return scores.map((score) =>
        score === 0 && shutWins ? 1 : 1 - (score < toBeat ? won : score === toBeat ? tied : lost),
      );
    };
    const openingWorth = (own: number, other: number): Float64Array =>
      scores.map((score) =>
        score === 0 && shutWins ? 1 : 1 - valueOfTurn(closingWorth(own, other, score)).value,
      );
    const opening = (own: number, other: number): number => {
      solved[own] ??= [];
      solved[own][other] ??= valueOfTurn(openingWorth(own, other)).value;
      return solved[own][other];
    };

    const worth =
      rivalScore === null ? openingWorth(opener, closer) : closingWorth(opener, closer, rivalScore);
    return duelStakes(game, rival, worth);
  };
  const mirrored = starter === "rotating" && opener !== closer ? 2 : 1;
  return { positions: mirrored * opener * closer * (scores.length + 1), solve };
}
