import type { Roll } from "./box/dice.js";
import { scoreOf } from "./box/scoring.js";
import { fullBox, type TileSet, tilesOf } from "./box/tiles.js";
import type { Rules } from "./settings.js";
import type { Game, Outcome } from "./state.js";

function seatsOf(game: Game): number[] {
  return game.totals.map((_, seat) => seat);
}

function lowestOf(seats: readonly number[], value: (seat: number) => number): number[] {
  const lowest = Math.min(...seats.map(value));
  return seats.filter((seat) => value(seat) === lowest);
}

/** The seats that have yet to finish a turn in this round, in the order that they will play. */
export function seatsToPlay(game: Game): number[] {
  const first = game.rules.starter === "rotating" ? game.round : 0;
  return seatsOf(game)
    .map((offset) => (first + offset) % game.totals.length)
    .filter((seat) => !game.out[seat] && game.roundScores[seat] === null);
}

/** The lowest total that has passed a `target`, or is out of an `elimination`. */
export function limitOf({ format, target }: Rules): number {
  return format === "target" ? target + 1 : target;
}

/** The chips that the round under way is played for, if nobody shuts the box. */
export function potAtStake(game: Game): number {
  return game.pot + game.rules.stake * game.totals.length;
}

/** Each seat's place from 1, as the match stands. Those who are level share a place. */
export function places(game: Game): number[] {
  const merit = (seat: number): number[] => [
    game.outcome?.winners.includes(seat) ? 0 : 1,
    game.out[seat] ? 1 : 0,
    game.rules.format === "pot" ? -game.chips[seat] : game.totals[seat],
  ];
  const isAhead = (a: number[], b: number[]): boolean =>
    (a.map((value, index) => value - b[index]).find((gap) => gap !== 0) ?? 0) < 0;
  const merits = seatsOf(game).map(merit);
  return merits.map((own) => 1 + merits.filter((other) => isAhead(other, own)).length);
}

function settlePot(game: Game, boxShut: boolean): Game {
  const stake = game.rules.stake * (boxShut ? 2 : 1);
  const pot = game.pot + stake * game.totals.length;
  const takers = lowestOf(seatsOf(game), (seat) => game.roundScores[seat] ?? Infinity);
  const share = Math.floor(pot / takers.length);
  return {
    ...game,
    chips: game.chips.map((chips, seat) => chips - stake + (takers.includes(seat) ? share : 0)),
    pot: pot - share * takers.length,
  };
}

function eliminationOutcome(game: Game): Outcome | null {
  const left = seatsOf(game).filter((seat) => !game.out[seat]);
  if (left.length === 1 && game.totals.length > 1) return { winners: left, reason: "last-in" };
  if (left.length > 0) return null;
  const lastOut = seatsOf(game).filter((seat) => game.roundScores[seat] !== null);
  return { winners: lowestOf(lastOut, (seat) => game.totals[seat]), reason: "lowest-of-last-out" };
}

function formatOutcome(game: Game, roundOver: boolean, targetCounts: boolean): Outcome | null {
  const { format, rounds } = game.rules;
  if (format === "elimination") return eliminationOutcome(game);
  const over =
    format === "target"
      ? targetCounts && game.totals.some((total) => total >= limitOf(game.rules))
      : roundOver && (format === "single" || game.round + 1 === rounds);
  if (!over) return null;
  return format === "pot"
    ? { winners: lowestOf(seatsOf(game), (seat) => -game.chips[seat]), reason: "most-chips" }
    : { winners: lowestOf(seatsOf(game), (seat) => game.totals[seat]), reason: "lowest-total" };
}

/** Scores the turn under way with these tiles open, then ends the match or passes the box on. */
export function endTurn(before: Game, open: TileSet, deadRoll: Roll | null): Game {
  const { rules, seat, round } = before;
  const score = scoreOf(rules.scoring, open);
  let game: Game = {
    ...before,
    open: tilesOf(open),
    roll: null,
    totals: before.totals.with(seat, before.totals[seat] + score),
    roundScores: before.roundScores.with(seat, score),
    endedTurn: { seat, round, open: tilesOf(open), score, deadRoll },
  };

  const boxShut = open === 0;
  const roundOver = seatsToPlay(game).length === 0 || (boxShut && rules.format === "pot");
  if (roundOver && rules.format === "pot") game = settlePot(game, boxShut);
  if (boxShut && rules.shutWins) {
    return { ...game, outcome: { winners: [seat], reason: "shut-box" } };
  }

  const targetCounts = roundOver || rules.targetCheck === "turn";
  if (targetCounts && rules.format === "elimination") {
    game = { ...game, out: game.totals.map((total) => total >= limitOf(rules)) };
  }
  const outcome = formatOutcome(game, roundOver, targetCounts);
  if (outcome) return { ...game, outcome };

  if (roundOver) game = { ...game, round: round + 1, roundScores: game.totals.map(() => null) };
  return { ...game, seat: seatsToPlay(game)[0], open: tilesOf(fullBox(rules.tiles)) };
}
