import { ALL_ROLLS, type DiceCount, type Roll } from "../rules/box/dice.js";
import { allowedDice, legalSets } from "../rules/box/moves.js";
import type { TileSet } from "../rules/box/tiles.js";
import type { TurnModel } from "./turn-model.js";

/** Any way of playing a turn that looks only at the board and the roll. It may leave choices to chance. */
export interface Play {
  /** The chance of rolling one die, where the rules give the choice. */
  oneDieChance(open: TileSet): number;
  /** The chance of shutting each of the legal `sets`, which come highest tiles first. */
  moveChances(open: TileSet, roll: Roll, sets: readonly TileSet[]): readonly number[];
}

function diceChances(model: TurnModel, play: Play, open: TileSet): [DiceCount, number][] {
  const allowed = allowedDice(model.rules, open);
  if (allowed.length === 1) return [[allowed[0], 1]];
  const one = play.oneDieChance(open);
  return [
    [1, one],
    [2, 1 - one],
  ];
}

/** Told of each choice that a play meets, with its chance, and the chance of each option in it. */
type ChoiceVisitor = (
  open: TileSet,
  roll: Roll | null,
  chance: number,
  shares: readonly number[],
) => void;

/** The exact chance that a turn of a play meets each board, by index, and of each score, by rank. */
export function tracePlay(
  model: TurnModel,
  play: Play,
  visit?: ChoiceVisitor,
): { reached: Float64Array; endings: Float64Array } {
  const { layout, start } = model;
  const reached = new Float64Array(start + 1);
  const endings = new Float64Array(model.scores.length);
  reached[start] = 1;
  for (let board = start; board > 0; board--) {
    if (reached[board] === 0) continue;
    const open = layout.boardAt(board);
    const counts = diceChances(model, play, open);
    if (counts.length > 1)
      visit?.(
        open,
        null,
        reached[board],
        counts.map(([, share]) => share),
      );
    for (const [dice, diceChance] of counts) {
      if (diceChance === 0) continue;
      const rollChance = (reached[board] * diceChance) / ALL_ROLLS[dice].length;
      for (const roll of ALL_ROLLS[dice]) {
        const sets = legalSets(model.rules, open, roll);
        if (sets.length === 0) {
          endings[model.rankOf[board]] += rollChance;
          continue;
        }
        const shares = play.moveChances(open, roll, sets);
        if (sets.length > 1) visit?.(open, roll, rollChance, shares);
        for (const [index, chance] of shares.entries()) {
          reached[board - layout.indexOf(sets[index])] += rollChance * chance;
        }
      }
    }
  }
  endings[0] = reached[0];
  return { reached, endings };
}

/** The exact chance of each final score, by rank. The play is asked only about what it can meet. */
export function evaluatePlay(model: TurnModel, play: Play): Float64Array {
  return tracePlay(model, play).endings;
}
