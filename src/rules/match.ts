import type { Roll } from "./box/dice.js";
import { layoutOf } from "./box/layouts.js";
import type { Tiles } from "./box/tiles.js";
import { setOf, type TileSet, tilesOf } from "./box/tiles.js";
import { seatsOf } from "./formats/format.js";
import { formatOf } from "./formats/index.js";
import type { Rules } from "./settings.js";
import type { Game, Turn } from "./state.js";

function seatsFrom(game: Game, first: number): number[] {
  return seatsOf(game)
    .map((offset) => (first + offset) % game.totals.length)
    .filter((seat) => !game.out[seat] && game.roundScores[seat] === null);
}

/** The seats that have yet to finish a turn in this round, in the round's order. */
export function seatsToPlay(game: Game): number[] {
  return seatsFrom(game, game.rules.starter === "rotating" ? game.round : 0);
}

/** The boxes as they stand when a round begins. */
export function freshBoxes(rules: Rules, players: number): Pick<Game, "open" | "boxes"> {
  const open = tilesOf(layoutOf(rules).start);
  return rules.pass === "roll" ? { open, boxes: Array(players).fill(open) } : { open };
}

/** The open tiles of a seat whose turn has not ended. */
export function boxOf(game: Game, seat: number): Tiles {
  return game.boxes?.[seat] ?? (seat === game.seat ? game.open : freshBoxes(game.rules, 0).open);
}

/** A seat's tiles in this round, or null if its turn was given by a score that they do not make. */
export function knownBoxOf(game: Game, seat: number): Tiles | null {
  const [open, score] = [boxOf(game, seat), game.roundScores[seat]];
  return score === null || score === layoutOf(game.rules).score(setOf(open)) ? open : null;
}

/** Whether an action has handed the dice on: it ended a turn, or they pass after every roll. */
export function hasPassed(before: Game, after: Game): boolean {
  return after.endedTurn !== null || after.seat !== before.seat;
}

function leaving(game: Game, seat: number, open: Tiles): Game {
  return {
    ...game,
    seat,
    open,
    roll: null,
    endedTurn: null,
    ...(game.boxes && { boxes: game.boxes.with(seat, open) }),
  };
}

function passDice(game: Game): Game {
  const [seat] = seatsFrom(game, game.seat + 1);
  return { ...game, seat, open: boxOf(game, seat) };
}

/** The position after a move that leaves some tiles open. */
export function playOn(game: Game, open: TileSet): Game {
  const moved = leaving(game, game.seat, tilesOf(open));
  return game.boxes ? passDice(moved) : moved;
}

/** The lowest total that ends the match or puts a player out: none, in a match of fixed length. */
export function limitOf(rules: Rules): number {
  return formatOf(rules).limit?.of(rules) ?? Infinity;
}

/** Each seat's place from 1, as the match stands. Those who are level share a place. */
export function places(game: Game): number[] {
  const { standing } = formatOf(game.rules);
  const merit = (seat: number): number[] => [
    game.outcome?.winners.includes(seat) ? 0 : 1,
    game.out[seat] ? 1 : 0,
    standing.of(game)[seat] * (standing.better === "lower" ? 1 : -1),
  ];
  const isAhead = (a: number[], b: number[]): boolean =>
    (a.map((value, index) => value - b[index]).find((gap) => gap !== 0) ?? 0) < 0;
  const merits = seatsOf(game).map(merit);
  return merits.map((own) => 1 + merits.filter((other) => isAhead(other, own)).length);
}

/** Ends the turn under way with these tiles open. */
export function endTurn(game: Game, open: TileSet, deadRoll: Roll | null): Game {
  const score = layoutOf(game.rules).score(open);
  return scoreTurn(game, { seat: game.seat, open: tilesOf(open), score, deadRoll });
}

/** Scores a turn, then ends the match or passes the box on. */
export function scoreTurn(
  before: Game,
  { seat, open, score, deadRoll }: Omit<Turn, "round">,
): Game {
  const { rules, round } = before;
  let game: Game = Object.assign(leaving(before, seat, open ?? boxOf(before, seat)), {
    totals: before.totals.with(seat, before.totals[seat] + score),
    roundScores: before.roundScores.with(seat, score),
    endedTurn: { seat, round, open, score, deadRoll },
  });

  const format = formatOf(rules);
  const boxShut = score === 0;
  const wonByShutting = boxShut && rules.shutWins;
  const roundOver = seatsToPlay(game).length === 0 || (boxShut && format.pot !== undefined);
  game = format.settle?.(game, { roundOver, wonByShutting }) ?? game;
  if (wonByShutting) return { ...game, outcome: { winners: [seat], reason: "shut-box" } };
  const outcome = format.outcome(game, roundOver);
  if (outcome) return { ...game, outcome };

  if (!roundOver && seat === before.seat) return passDice(game);
  if (!roundOver) return { ...game, seat: before.seat, open: before.open, roll: before.roll };
  game = { ...game, round: round + 1, roundScores: game.totals.map(() => null) };
  return { ...game, seat: seatsToPlay(game)[0], ...freshBoxes(rules, game.totals.length) };
}
