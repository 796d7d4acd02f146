import { seatsToPlay } from "../../rules/match.js";
import type { Game } from "../../rules/state.js";
import { recent } from "../recent.js";

/** Some of the turns to come, after which the match may have ended. */
export interface Stretch {
  /** Who plays them, in order. */
  readonly seats: readonly number[];
  /** By seat: the turns played from now until the end of the stretch. */
  readonly turns: readonly number[];
}

/** A far end is checked for less and less often: after this part of the time gone by. */
const STRIDE = 1 / 8;

/** Every forecast of a turn walks the same thousands of turns, so they are laid out only once. */
const laidOut = recent<{ known: Stretch[]; rest: Iterator<Stretch> }>(8);

function* layOut(game: Game, unit: "turn" | "round", rounds: number): Generator<Stretch> {
  const roundScores = game.totals.map(() => null);
  const orders = roundScores.map((_, round) => seatsToPlay({ ...game, round, roundScores }));
  const turns = game.totals.map(() => 0);
  let seats: number[] = [];
  let played = 0;
  for (let ahead = 0; ahead < rounds; ahead++) {
    const order = ahead === 0 ? seatsToPlay(game) : orders[(game.round + ahead) % orders.length];
    for (const seat of order) {
      seats.push(seat);
      turns[seat]++;
      const mayEnd = unit === "turn" || seat === order.at(-1);
      if (!mayEnd || seats.length < Math.floor(played * STRIDE)) continue;
      played += seats.length;
      yield { seats, turns: [...turns] };
      seats = [];
    }
  }
  yield { seats, turns };
}

/** The turns of so many rounds, the one under way included. A stretch ends with a whole `unit`. */
export function* stretches(game: Game, unit: "turn" | "round", rounds: number): Generator<Stretch> {
  const rotation = game.rules.starter === "rotating" ? game.round % game.totals.length : "fixed";
  const key = [unit, rounds, rotation, seatsToPlay(game), game.out].join(" ");
  const { known, rest } = laidOut(key, () => ({ known: [], rest: layOut(game, unit, rounds) }));
  for (let index = 0; ; index++) {
    known[index] ??= rest.next().value;
    if (!known[index]) return;
    yield known[index];
  }
}
