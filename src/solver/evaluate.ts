import { ALL_ROLLS, type DiceCount, type Roll } from "../rules/box/dice.js";
import { allowedDice, legalSets } from "../rules/box/moves.js";
import type { TileSet } from "../rules/box/tiles.js";
import type { Box } from "./box.js";

/** Any way of playing a turn that looks only at the board and the roll. It may leave choices to chance. */
export interface Play {
  /** The chance of rolling one die, where the rules give the choice. */
  oneDieChance(open: TileSet): number;
  /** The chance of shutting each of the legal `sets`, which come highest tiles first. */
  moveChances(open: TileSet, roll: Roll, sets: readonly TileSet[]): readonly number[];
}

function diceChances(box: Box, play: Play, open: TileSet): [DiceCount, number][] {
  const allowed = allowedDice(box.rules, open);
  if (allowed.length === 1) return [[allowed[0], 1]];
  const one = play.oneDieChance(open);
  return [
    [1, one],
    [2, 1 - one],
  ];
}

/** The exact chance that a play meets each board, and of each final score by rank. */
export function tracePlay(
  box: Box,
  play: Play,
  from: TileSet,
): { reached: Float64Array; endings: Float64Array } {
  const reached = new Float64Array(from + 1);
  const endings = new Float64Array(box.scores.length);
  reached[from] = 1;
  for (let open = from; open > 0; open--) {
    if (reached[open] === 0) continue;
    for (const [dice, diceChance] of diceChances(box, play, open)) {
      if (diceChance === 0) continue;
      const rollChance = (reached[open] * diceChance) / ALL_ROLLS[dice].length;
      for (const roll of ALL_ROLLS[dice]) {
        const sets = legalSets(box.rules, open, roll);
        if (sets.length === 0) {
          endings[box.rankOf[open]] += rollChance;
          continue;
        }
        for (const [index, chance] of play.moveChances(open, roll, sets).entries()) {
          reached[open ^ sets[index]] += rollChance * chance;
        }
      }
    }
  }
  endings[0] = reached[0];
  return { reached, endings };
}

/** The exact chance of each final score, by rank. The play is asked only about what it can meet. */
export function evaluatePlay(box: Box, play: Play, from: TileSet): Float64Array {
  return tracePlay(box, play, from).endings;
}
