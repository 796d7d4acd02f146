import { layoutOf } from "../../rules/box/layouts.js";
import { setOf, sumOf } from "../../rules/box/tiles.js";
import { seatsOf } from "../../rules/formats/format.js";
import { formatOf } from "../../rules/formats/index.js";
import { MAX_PLAYERS } from "../../rules/game.js";
import { boxOf, endTurn, seatsToPlay } from "../../rules/match.js";
import type { Game } from "../../rules/state.js";
import { endingsUnder } from "../follow.js";
import { finalShares, prizesOf, type Stakes } from "../match/stakes.js";
import { recent } from "../recent.js";
import type { Policy } from "../sweep.js";
import { sweep } from "../sweep.js";
import type { TurnModel } from "../turn-model.js";
import { boardScoring, topRank } from "../turn-model.js";
import { aimAt, planFor } from "../turn-plan.js";
import type { Forecaster, TypicalTurn } from "./forecast.js";
import { forecastRound, product } from "./forecast.js";
import { spreadOf, sumsOf, unthinned } from "./spread.js";

/** Enough for every sum of nine tiles. Of more scores, those in between are interpolated. */
const MOST_FORECASTS = 48;

const typicalTurns = recent<TypicalTurn>(4);

/** Rounds of best replies, after which play against a table has all but settled. */
const REPLIES = 3;

/** The best reply to rivals who each play so, when the lowest score wins. */
function replyTo(model: TurnModel, policy: Policy, rivals: number): Policy {
  let above = 1;
  const worth = endingsUnder(model, policy).map((chance) => {
    above -= chance;
    return Math.max(0, above + chance / 2) ** rivals;
  });
  return sweep(model, aimAt(model, worth));
}

/**
 * In a long match, best play is close to play for score. It aims to beat the table in a last round,
 * and with digit scores, whose mean tells only of rare disasters.
 */
function typicalTurn(model: TurnModel, game: Game, shutEnds: boolean): TypicalTurn {
  const { length, decidedBy } = formatOf(game.rules);
  const isLast = (length !== undefined && decidedBy(game) !== null) || game.wins !== undefined;
  const rivals = isLast || model.rules.scoring === "digits" ? game.totals.length - 1 : 0;
  return typicalTurns(`${model.key} ${shutEnds} ${rivals}`, () => {
    let { policy } = planFor(model.rules, "score");
    for (let reply = 0; rivals > 0 && reply < REPLIES; reply++)
      policy = replyTo(model, policy, rivals);
    const rests = recent<ReturnType<TypicalTurn["from"]>>(2 * MAX_PLAYERS);
    const from: TypicalTurn["from"] = (open) =>
      rests(String(open), () => {
        const endings = endingsUnder(model, policy, open);
        const hazard = shutEnds ? endings[0] : 0;
        const outcomes = Array.from(model.scores, (points, rank) => ({
          points,
          chance: endings[rank] / (1 - hazard),
        }));
        return { hazard, spread: unthinned(outcomes.slice(shutEnds ? 1 : 0)) };
      });
    const { hazard, spread } = from(model.layout.start);
    return { hazard, sumOf: sumsOf(spreadOf(spread.bins)), from };
  });
}

/** Where dice are passed, a forecast of whole turns starts from what each box gains on a fresh one. */
function withBoxesCounted(game: Game): Game {
  const { prospect } = planFor(game.rules, "score");
  const par = prospect(layoutOf(game.rules).start).expectedScore;
  const toPlay = seatsToPlay(game);
  const gain = (seat: number): number =>
    toPlay.includes(seat) ? par - prospect(setOf(boxOf(game, seat))).expectedScore : 0;
  const totals = game.totals.map((total, seat) => total - gain(seat));
  return { ...game, totals, points: game.points?.map((points, seat) => points + gain(seat)) };
}

/** A player who is going to shut the box wins by that only if no rival with fewer tiles is quicker. */
function sharesOfShutting(game: Game, typical: TypicalTurn): number[] {
  const threats = seatsOf(game).map((seat) => {
    if (!game.boxes || seat === game.seat || !seatsToPlay(game).includes(seat)) return 0;
    const open = boxOf(game, seat);
    const isQuicker = 1 / (1 + 2 ** (open.length - game.open.length + 0.5));
    return typical.from(setOf(open)).hazard * isQuicker;
  });
  const own = product(threats.map((threat) => 1 - threat));
  return threats
    .map((threat) => threat && ((1 - own) * threat) / sumOf(threats))
    .with(game.seat, own);
}

function valuesAfter(model: TurnModel, game: Game, rank: number, forecast: Forecaster): number[] {
  const { prize, fee, onShut } = prizesOf(game);
  const typical = typicalTurn(model, game, onShut !== null);
  if (rank === 0 && onShut)
    return sharesOfShutting(game, typical).map((share) => share * onShut.prize - onShut.fee);
  // A rank above the starting box's cannot happen.
  const next = endTurn(game, boardScoring(model, Math.min(rank, topRank(model))), null);
  if (next.outcome) return finalShares(next, next.outcome.winners);
  const decidedBy = next.boxes && next.round === game.round && formatOf(game.rules).decidedBy(game);
  const { byShut, byTotal } = decidedBy
    ? forecastRound(next, typical, decidedBy)
    : forecast(next.boxes ? withBoxesCounted(next) : next, typical);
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
