import { rivalsOf } from "../../rules/formats/format.js";
import { formatOf } from "../../rules/formats/index.js";
import { seatsToPlay } from "../../rules/match.js";
import type { Rules } from "../../rules/settings.js";
import type { Game } from "../../rules/state.js";
import { estimateStakes } from "../estimate/estimate.js";
import type { Forecaster } from "../estimate/forecast.js";
import { forecastElimination, forecastRounds, forecastTarget } from "../estimate/forecast.js";
import { forecastPoints, forecastWins } from "../estimate/forecast-races.js";
import type { TurnModel } from "../turn-model.js";
import { duelRoundsMethod } from "./duel-rounds.js";
import { duelTargetMethod } from "./duel-target.js";
import { duelWinsMethod } from "./duel-wins.js";
import { roundMethod } from "./round.js";
import type { Method, Stakes } from "./stakes.js";

/** A match of this many positions between turns is solved, and fewer where sweeps cost more than below. */
const ALWAYS_EXACT = 30_000;

/** Twelve tiles, on which all 21 rolls differ. */
const MOST_SLOTS_IN_A_ROW = 4096 * 21;

/** A small box has quick sweeps, so more of its positions are solved: this many slots in all. */
const SLOTS_TO_SPARE = 500e6;

/** Two rows have up to five times the boards of the longest single row, and so get fewer positions. */
const LARGE_BOX = { boards: 4096, positions: 4000 };

let mostSlots = Infinity;

/** From now on, this thread estimates any turn whose sweeps would have more slots in all. */
export function limitSolving(slots: number): void {
  mostSlots = slots;
}

function positionLimit({ graph }: TurnModel): number {
  const { usual, others } = graph.moves[2];
  if (graph.boards > LARGE_BOX.boards) {
    return Math.min(LARGE_BOX.positions, mostSlots / usual.length);
  }
  // Other operations give a slot many moves, and a sweep then takes as long as that many slots would.
  const slots = Math.max(usual.length, others.length);
  const least = Math.min(ALWAYS_EXACT, (ALWAYS_EXACT * MOST_SLOTS_IN_A_ROW) / slots);
  const limit = Math.max(least, Math.min(SLOTS_TO_SPARE / slots, 4 * ALWAYS_EXACT));
  return Math.min(limit, mostSlots / slots);
}

/** What the solver knows of a format, beyond what the format says of itself. */
interface Methods {
  /** Solves a match between two, or declines. A deciding round is solved for any format. */
  readonly duel?: (model: TurnModel, game: Game, rival: number) => Method | null;
  /** Estimates a match that has no fixed length. */
  readonly forecast?: Forecaster;
}

const METHODS: Partial<Record<Rules["format"], Methods>> = {
  rounds: { duel: duelRoundsMethod },
  target: { duel: duelTargetMethod, forecast: forecastTarget },
  elimination: { duel: duelTargetMethod, forecast: forecastElimination },
  wins: { duel: duelWinsMethod, forecast: forecastWins },
  points: { duel: duelTargetMethod, forecast: forecastPoints },
};

export function forecasterFor({ format }: Rules): Forecaster {
  return METHODS[format]?.forecast ?? forecastRounds;
}

function exactMethod(model: TurnModel, game: Game): Method | null {
  const decides = formatOf(game.rules).decidedBy(game) !== null;
  // The methods below take turns one after another, as they are when the last player rolls on alone.
  if (game.boxes && !(decides && seatsToPlay(game).length === 1)) return null;
  if (decides) return roundMethod(model, game, positionLimit(model));
  const duel = METHODS[game.rules.format]?.duel;
  const rivals = rivalsOf(game);
  return duel && rivals.length === 1 ? duel(model, game, rivals[0]) : null;
}

/** The stakes of the turn under way: exact if the rest of the match is small enough to solve. */
export function stakesOf(model: TurnModel, game: Game): Stakes {
  const method = exactMethod(model, game);
  if (method && method.positions <= positionLimit(model)) {
    return { exact: true, after: method.solve() };
  }
  return { exact: false, after: estimateStakes(model, game, forecasterFor(game.rules)) };
}
