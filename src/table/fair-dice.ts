import { digestOf } from "../record/digest.js";
import { type DiceCount, type Roll, rollDice } from "../rules/box/dice.js";

/** What all of a match's dice derive from. A seat that added nothing is written as a dash. */
export function diceKey(seed: string, contributions: readonly (string | null)[]): string {
  return digestOf(["shut-the-box-dice-1", seed, ...contributions.map((c) => c ?? "-")].join(" "));
}

/**
 * The roll that is action number `index`, from 0. Nothing else enters, so that taking back a shut
 * or changing who plays a seat cannot change a roll.
 */
export function rollAt(key: string, index: number, dice: DiceCount): Roll {
  let word = 0;
  return rollDice(dice, () =>
    Number.parseInt(digestOf(`${key} ${index} ${word++}`).slice(0, 8), 16),
  );
}
