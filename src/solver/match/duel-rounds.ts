import { seatsToPlay } from "../../rules/match.js";
import type { Game } from "../../rules/state.js";
import { recent } from "../recent.js";
import type { TurnModel } from "../turn-model.js";
import { lastTurnOf } from "./last-turn.js";
import { duelStakes, type Method } from "./stakes.js";
import { turnValuer } from "./turn-valuer.js";

/** The mover's win share, by turns left and then by their lead in points. */
const solvedDuels = recent<Map<number, number>[]>(2);

/** With a rotating starter, whoever closes a round opens the next. */
function playsAgain(game: Game, turns: number): boolean {
  return game.rules.starter === "rotating" && turns % 2 === 1;
}

/** The leads to solve: no more than can arise, nor than can still be overturned. */
function countPositions({ scores }: TurnModel, turns: number): number {
  const most = scores[scores.length - 1];
  let positions = 0;
  for (let played = 1; played < turns; played++) {
    const left = turns - played;
    const distinct = left === 1 ? 2 * scores.length : (left + 1) * most;
    positions += Math.min(scores.length ** played, played * most + 1, distinct);
  }
  return positions;
}

/** Solves a match of rounds between two, in which only the gap between their totals matters. */
export function duelRoundsMethod(model: TurnModel, game: Game, rival: number): Method {
  const { rounds, shutWins, starter } = game.rules;
  const { scores } = model;
  const most = scores[scores.length - 1];
  const turnsLeft = 2 * (rounds - game.round - 1) + seatsToPlay(game).length;
  const solve = () => {
    const solved = solvedDuels(`${model.key} ${shutWins} ${starter}`, () => []);
    const valueOfTurn = turnValuer(model);
    const lastTurn = lastTurnOf(model, shutWins);
    const worthOf = (turns: number, lead: number): Float64Array =>
      scores.map((score) => {
        if (score === 0 && shutWins) return 1;
        if (playsAgain(game, turns)) return share(turns - 1, lead - score);
        return 1 - share(turns - 1, score - lead);
      });
    // Neighbouring leads that are all but safe have the same worths to the last digit.
    const latest: { worth: Float64Array; value: number }[] = [];
    const valueAt = (turns: number, worth: Float64Array): number => {
      if (!latest[turns]?.worth.every((known, rank) => known === worth[rank])) {
        latest[turns] = { worth, value: valueOfTurn(worth).value };
      }
      return latest[turns].value;
    };
    const share = (turns: number, lead: number): number => {
      if (turns === 1) return lastTurn(lead);
      // All leads that the turns left cannot overturn are alike.
      const reach = Math.ceil(turns / 2) * most + 1;
      const gap = Math.max(-reach, Math.min(reach, lead));
      solved[turns] ??= new Map();
      const value = solved[turns].get(gap) ?? valueAt(turns, worthOf(turns, gap));
      solved[turns].set(gap, value);
      return value;
    };
    return duelStakes(game, rival, worthOf(turnsLeft, game.totals[rival] - game.totals[game.seat]));
  };
  return { positions: countPositions(model, turnsLeft), solve };
}
