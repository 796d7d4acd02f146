import { sumOf } from "../../rules/box/tiles.js";
import { formatOf } from "../../rules/formats/index.js";
import { endTurn } from "../../rules/match.js";
import type { Game } from "../../rules/state.js";
import { endingsUnder } from "../follow.js";
import { finalShares, prizesOf, type Stakes } from "../match/stakes.js";
import { recent } from "../recent.js";
import { sweep } from "../sweep.js";
import type { TurnModel } from "../turn-model.js";
import { boardScoring } from "../turn-model.js";
import { aimAt, planFor } from "../turn-plan.js";
import type { Forecaster, TypicalTurn } from "./forecast.js";
import { spreadOf, sumsOf } from "./spread.js";

/** Enough for every sum of nine tiles. Of more scores, those in between are interpolated. */
const MOST_FORECASTS = 48;

const typicalTurns = recent<TypicalTurn>(4);

/** Rounds of best replies, after which play against a table has all but settled. */
const REPLIES = 3;

/** The endings of the best reply to rivals who each have these endings, when the lowest score wins. */
function replyTo(model: TurnModel, endings: Float64Array, rivals: number): Float64Array {
  let above = 1;
  const worth = endings.map((chance) => {
    above -= chance;
    return Math.max(0, above + chance / 2) ** rivals;
  });
  return endingsUnder(model, sweep(model, aimAt(model, worth)));
}

/**
 * In a long match, best play is close to play for score. It aims to beat the table in a last round,
 * and with digit scores, whose mean tells only of rare disasters.
 */
function typicalTurn(model: TurnModel, game: Game, shutEnds: boolean): TypicalTurn {
  const { length, decidedBy } = formatOf(game.rules);
  const isLast = length !== undefined && decidedBy(game) !== null;
  const rivals = isLast || model.rules.scoring === "digits" ? game.totals.length - 1 : 0;
  return typicalTurns(`${model.key} ${shutEnds} ${rivals}`, () => {
    let endings = endingsUnder(model, planFor(model.rules, "score").policy);
    for (let reply = 0; rivals > 0 && reply < REPLIES; reply++)
      endings = replyTo(model, endings, rivals);
    const hazard = shutEnds ? endings[0] : 0;
    const outcomes = Array.from(model.scores, (points, rank) => ({
      points,
      chance: endings[rank] / (1 - hazard),
    }));
    return { hazard, sumOf: sumsOf(spreadOf(outcomes.slice(shutEnds ? 1 : 0))) };
  });
}

function valuesAfter(model: TurnModel, game: Game, rank: number, forecast: Forecaster): number[] {
  const { prize, fee, onShut } = prizesOf(game);
  if (rank === 0 && onShut) {
    return game.totals.map((_, seat) => (seat === game.seat ? onShut.prize : 0) - onShut.fee);
  }
  const next = endTurn(game, boardScoring(model, rank), null);
  if (next.outcome) return finalShares(next, next.outcome.winners);
  const { byShut, byTotal } = forecast(next, typicalTurn(model, game, onShut !== null));
  const [shut, all] = [sumOf(byShut), sumOf(byShut) + sumOf(byTotal)];
  const fees = shut * (onShut?.fee ?? 0) + (all - shut) * fee;
  return byTotal.map(
    (chance, seat) =>
      (Math.max(0, chance) * prize + byShut[seat] * (onShut?.prize ?? 0) - fees) / all,
  );
}

/** Forecasts more scores where the mover's value falls fastest, which finds the steps in it. */
function chooseRanks(model: TurnModel, valueAt: (rank: number) => number): number[] {
  const ranks = [0, 1, model.scores.length - 1];
  const values = ranks.map(valueAt);
  while (ranks.length < Math.min(MOST_FORECASTS, model.scores.length)) {
    const falls = ranks.map((rank, index) =>
      ranks[index + 1] > rank + 1 ? Math.abs(values[index] - values[index + 1]) : -1,
    );
    const steepest = falls.indexOf(Math.max(...falls));
    const middle = (ranks[steepest] + ranks[steepest + 1]) >> 1;
    ranks.splice(steepest + 1, 0, middle);
    values.splice(steepest + 1, 0, valueAt(middle));
  }
  return ranks;
}

/** Estimates a turn's stakes by taking every later turn to be a typical one. */
export function estimateStakes(
  model: TurnModel,
  game: Game,
  forecast: Forecaster,
): Stakes["after"] {
  const { scores } = model;
  const after: number[][] = [];
  const ranks = chooseRanks(model, (rank) => {
    after[rank] = valuesAfter(model, game, rank, forecast);
    return after[rank][game.seat];
  });
  for (let index = 1; index < ranks.length; index++) {
    const [low, high] = [ranks[index - 1], ranks[index]];
    for (let rank = low + 1; rank < high; rank++) {
      const part = (scores[rank] - scores[low]) / (scores[high] - scores[low]);
      after[rank] = after[low].map((value, seat) => value + part * (after[high][seat] - value));
    }
  }
  return after;
}
