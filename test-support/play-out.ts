import { chooseDice, chooseMove } from "../src/bots/choose.js";
import { type DiceCount, type RandomWords, rollDice } from "../src/rules/box/dice.js";
import { setOf, type Tiles } from "../src/rules/box/tiles.js";
import { applyAction } from "../src/rules/game.js";
import type { BotLevel } from "../src/rules/players.js";
import type { Game } from "../src/rules/state.js";
import type { TurnPlan } from "../src/solver/turn-plan.js";
import { unwrap } from "../src/text/problems.js";

export interface Chooser {
  dice(game: Game, random: RandomWords): DiceCount;
  move(game: Game, random: RandomWords): Tiles;
}

export function bot(level: BotLevel): Chooser {
  return {
    dice: (game, random) => chooseDice(level, game, random),
    move: (game, random) => chooseMove(level, game, random),
  };
}

/** Follows whichever plan is given for a turn. */
export function planned(planOf: (game: Game) => TurnPlan): Chooser {
  return {
    dice: (game) => planOf(game).rankDice(setOf(game.open))[0].dice,
    move: (game) => planOf(game).rankMoves(setOf(game.open), game.roll ?? [])[0].tiles,
  };
}

/** Plays a match to its end through the real engine, with a chooser in each seat. */
export function playOut(start: Game, seats: readonly Chooser[], random: RandomWords): Game {
  let game = start;
  while (!game.outcome) {
    const { dice, move } = seats[game.seat];
    const action = game.roll
      ? { shut: move(game, random) }
      : { roll: rollDice(dice(game, random), random) };
    game = unwrap(applyAction(game, action));
  }
  return game;
}

/** A sample's mean, and the standard error of that mean. */
export function meanOf(sample: readonly number[]): { mean: number; error: number } {
  const mean = sample.reduce((sum, value) => sum + value, 0) / sample.length;
  const squares = sample.reduce((sum, value) => sum + (value - mean) ** 2, 0);
  return { mean, error: Math.sqrt(squares / (sample.length - 1) / sample.length) };
}
