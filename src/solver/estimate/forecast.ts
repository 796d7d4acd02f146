import type { TileSet } from "../../rules/box/tiles.js";
import { setOf, sumOf } from "../../rules/box/tiles.js";
import { formatOf } from "../../rules/formats/index.js";
import { boxOf, limitOf, seatsToPlay } from "../../rules/match.js";
import type { Game } from "../../rules/state.js";
import { lowestChances, type Runner } from "./lowest.js";
import { chanceBelow, type Spread } from "./spread.js";
import { type Stretch, stretches } from "./stretches.js";

/** How every later turn is taken to go, whoever plays it and however the match stands. */
export interface TypicalTurn {
  /** The chance that it ends the match, or a pot's round, with a shut box. */
  readonly hazard: number;
  /** The points of some turns, none of which does. */
  readonly sumOf: (turns: number) => Spread;
  /** The same two for the rest of a turn that has come to a board. */
  readonly from: (open: TileSet) => { hazard: number; spread: Spread };
}

/** Each seat's chance of winning by a shut box, and of winning on totals. */
export interface Forecast {
  readonly byShut: number[];
  readonly byTotal: number[];
}

/** How a match ends from a position between turns, if every turn to come is a typical one. */
export type Forecaster = (game: Game, typical: TypicalTurn) => Forecast;

type Turns = Stretch["turns"];

export const NEGLIGIBLE = 1e-7;

export function product(factors: readonly number[], except = -1): number {
  return factors.reduce((all, factor, index) => (index === except ? all : all * factor), 1);
}

function addTo(sums: number[], parts: readonly number[], factor: number): void {
  for (const [seat, part] of parts.entries()) sums[seat] += factor * part;
}

export function runnersOf(
  game: Game,
  typical: TypicalTurn,
  turns: Turns,
  within: number[],
): Runner[] {
  return game.totals.map((total, seat) => {
    const spread = typical.sumOf(turns[seat]);
    return { total, spread, within: within[seat], weight: 1, absent: 0 };
  });
}

/** Each seat's chance of still being short of the target after so many more turns. */
function shortOfTarget(game: Game, typical: TypicalTurn, turns: Turns): number[] {
  const edge = limitOf(game.rules) - 0.5;
  return game.totals.map((total, seat) => chanceBelow(typical.sumOf(turns[seat]), edge - total));
}

/** The lowest total after the last round wins. With no last round, the one under way stands for it. */
export function forecastRounds(game: Game, typical: TypicalTurn): Forecast {
  const { decidedBy, length } = formatOf(game.rules);
  const byScores = decidedBy(game) === "scores";
  const rounds = byScores || !length ? 1 : length(game.rules) - game.round;
  const byShut = game.totals.map(() => 0);
  let turns: Turns = [];
  let unshut = 1;
  for (const stretch of stretches(game, "round", rounds)) {
    turns = stretch.turns;
    for (const seat of stretch.seats) {
      byShut[seat] += unshut * typical.hazard;
      unshut *= 1 - typical.hazard;
    }
  }
  const always = game.totals.map(() => 1);
  const totals = byScores ? game.roundScores.map(Number) : game.totals;
  const lowest = lowestChances(runnersOf({ ...game, totals }, typical, turns, always));
  return { byShut, byTotal: lowest.map((chance) => chance * unshut) };
}

export function forecastTarget(game: Game, typical: TypicalTurn): Forecast {
  const [byShut, byTotal] = [0, 0].map((zero) => game.totals.map(() => zero));
  let short = game.totals.map(() => 1);
  let unshut = 1;
  for (const { seats, turns } of stretches(game, game.rules.targetCheck, Infinity)) {
    const goingOn = product(short);
    if (goingOn * unshut < NEGLIGIBLE) break;
    for (const seat of typical.hazard > 0 ? seats : []) {
      byShut[seat] += goingOn * unshut * typical.hazard;
      unshut *= 1 - typical.hazard;
    }
    const stillShort = shortOfTarget(game, typical, turns);
    if (goingOn - product(stillShort) > NEGLIGIBLE) {
      // It ends now if it had not ended before, unless it goes on still.
      addTo(byTotal, lowestChances(runnersOf(game, typical, turns, short)), unshut);
      addTo(byTotal, lowestChances(runnersOf(game, typical, turns, stillShort)), -unshut);
    }
    short = stillShort;
  }
  return { byShut, byTotal };
}

export function forecastElimination(game: Game, typical: TypicalTurn): Forecast {
  const [byShut, byTotal] = [0, 0].map((zero) => game.totals.map(() => zero));
  // For each seat alone: that it is in, that its turns shut no box, and that it went out without one.
  let short = game.out.map((out): number => (out ? 0 : 1));
  const unshut = game.totals.map(() => 1);
  let gone = game.out.map(Number);
  for (const { seats, turns } of stretches(game, game.rules.targetCheck, Infinity)) {
    const alone = gone.map((_, seat) => product(gone, seat));
    const noShut = (seat: number): number => short[seat] * unshut[seat] + gone[seat];
    let noneShut = product(gone.map((_, seat) => noShut(seat)));
    const over = alone.reduce((sum, chance, seat) => sum + chance * short[seat] * unshut[seat], 0);
    if (!(noneShut - over - product(gone) > NEGLIGIBLE)) break;
    for (const seat of typical.hazard > 0 ? seats : []) {
      const othersUnshut = noneShut / noShut(seat);
      byShut[seat] += short[seat] * unshut[seat] * typical.hazard * (othersUnshut - alone[seat]);
      unshut[seat] *= 1 - typical.hazard;
      noneShut = othersUnshut * noShut(seat);
    }
    const stillShort = shortOfTarget(game, typical, turns).map((is, seat) =>
      Math.min(is, short[seat]),
    );
    const leaving = short.map((was, seat) => (was - stillShort[seat]) * unshut[seat]);
    const goneNow = gone.map((was, seat) => was + leaving[seat]);
    const runners = runnersOf(game, typical, turns, short).map((runner, seat) => ({
      ...runner,
      weight: unshut[seat],
      absent: gone[seat],
    }));
    const lastOut = lowestChances(runners, limitOf(game.rules) - 0.5);
    for (const seat of gone.keys()) {
      const outlasts = stillShort[seat] * unshut[seat] * (product(goneNow, seat) - alone[seat]);
      // Whoever was alone before this stretch has been counted as its winner already.
      byTotal[seat] += outlasts + Math.max(0, lastOut[seat] - leaving[seat] * alone[seat]);
    }
    [short, gone] = [stillShort, goneNow];
  }
  return { byShut, byTotal };
}

/** Who has the lowest score or total when this round ends, each playing on from their own box. */
export function forecastRound(game: Game, typical: TypicalTurn, by: "scores" | "totals"): Forecast {
  const toPlay = seatsToPlay(game);
  const rests = game.totals.map((_, seat) =>
    toPlay.includes(seat)
      ? typical.from(setOf(boxOf(game, seat)))
      : { hazard: 0, spread: typical.sumOf(0) },
  );
  const hazards = rests.map(({ hazard }) => hazard);
  const unshut = product(hazards.map((hazard) => 1 - hazard));
  const totals = by === "scores" ? game.roundScores.map(Number) : game.totals;
  const runners = rests.map(({ spread }, seat) => {
    const isOut = Number(game.out[seat]);
    return { total: totals[seat], spread, within: 1 - isOut, weight: 1, absent: isOut };
  });
  return {
    byShut: hazards.map((hazard) => hazard && ((1 - unshut) * hazard) / sumOf(hazards)),
    byTotal: lowestChances(runners).map((chance) => chance * unshut),
  };
}
