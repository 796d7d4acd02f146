import type { DiceCount, RandomWords } from "../rules/box/dice.js";
import { layoutOf } from "../rules/box/layouts.js";
import { fittingRolls, offeredDice } from "../rules/box/moves.js";
import { sumOf, type TileSet } from "../rules/box/tiles.js";
import type { TurnRules } from "../rules/box/turn-rules.js";
import { LOW } from "../rules/box/turn-rules.js";
import type { BotLevel } from "../rules/players.js";
import type { Play } from "../solver/evaluate.js";

/** The levels that play by habit, with no solver and no eye on the match. */
export type HabitLevel = Exclude<BotLevel, "perfect">;

/** A play that picks a move only by its place in the list, highest tiles first. */
export interface Habit extends Play {
  /** The chance of each place, among so many moves. */
  pickChances(moves: number): readonly number[];
}

/** How much less likely a casual player is to pick a move, for each step down from the highest tiles. */
const SLIP = 0.3;

/** How often a casual player forgets that one die is allowed. */
const FORGETS_ONE_DIE = 0.25;

/** The number of dice that is likelier to fit the board; two if they are level. */
export function likelierDice(rules: TurnRules, open: TileSet): DiceCount {
  return 6 * fittingRolls(rules, open, 1) > fittingRolls(rules, open, 2) ? 1 : 2;
}

function normalised(weights: readonly number[]): number[] {
  const all = sumOf(weights);
  return weights.map((weight) => weight / all);
}

function habit(oneDieChance: Play["oneDieChance"], weightAt: (place: number) => number): Habit {
  const byMoves: number[][] = [];
  const pickChances = (moves: number): number[] =>
    (byMoves[moves] ??= normalised(Array.from({ length: moves }, (_, place) => weightAt(place))));
  return {
    oneDieChance,
    pickChances,
    moveChances: (_open, _roll, sets) => pickChances(sets.length),
  };
}

export function habitOf(level: HabitLevel, rules: TurnRules): Habit {
  /** Nobody rolls dice that could not possibly fit. */
  const unlessHopeless = (chance: (open: TileSet) => number) => (open: TileSet) => {
    const offered = offeredDice(rules, open);
    return offered.length === 1 ? Number(offered[0] === 1) : chance(open);
  };
  switch (level) {
    case "random":
      return habit(
        unlessHopeless(() => 0.5),
        () => 1,
      );
    case "casual":
      return habit(
        unlessHopeless((open) => (layoutOf(rules).sum(open) <= LOW ? 1 - FORGETS_ONE_DIE : 0)),
        (place) => SLIP ** place,
      );
    case "greedy":
      return habit(
        (open) => Number(likelierDice(rules, open) === 1),
        (place) => Number(place === 0),
      );
  }
}

/** The index of one of some chances that add up to 1. A certainty takes no random word. */
export function draw(chances: readonly number[], random: RandomWords): number {
  if (chances.includes(1)) return chances.indexOf(1);
  let left = random() / 2 ** 32;
  for (let index = 0; index < chances.length - 1; index++) {
    left -= chances[index];
    if (left < 0) return index;
  }
  return chances.length - 1;
}

/** One die or two, where the rules give the choice. */
export function drawDice(oneDieChance: number, random: RandomWords): DiceCount {
  return draw([oneDieChance, 1 - oneDieChance], random) === 0 ? 1 : 2;
}
