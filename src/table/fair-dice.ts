import { digestOf } from "../record/digest.js";
import { type DiceCount, type RandomWords, type Roll, rollDice } from "../rules/box/dice.js";

/** 256 bits as 64 hexadecimal digits: the form of every seed, contribution, token and digest. */
export const SECRET_PATTERN = /^[0-9a-f]{64}$/;

export function newSecret(random: RandomWords): string {
  return Array.from({ length: 8 }, () => random().toString(16).padStart(8, "0")).join("");
}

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
