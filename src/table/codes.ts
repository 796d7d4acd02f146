import { plainDigits } from "../record/digits.js";
import { type RandomWords, randomBelow } from "../rules/box/dice.js";

// No vowels, so that no code spells a word, and no two characters that look alike.
const ALPHABET = "234679CDFGHJKMPQRTVWXZ";

export const TABLE_CODE_LENGTH = 6;
export const MOVE_CODE_LENGTH = 8;

export function newCode(length: number, random: RandomWords): string {
  return Array.from({ length }, () => ALPHABET[randomBelow(ALPHABET.length, random)]).join("");
}

/** A code as it is stored, from one as people type it: "kfx 3m7" is "KFX3M7". */
export function tidyCode(typed: string): string {
  return plainDigits(typed)
    .toUpperCase()
    .replace(/[^0-9A-Z]/g, "");
}

/** A code in two halves, as it is read out: "KFX 3M7". */
export function spokenCode(code: string): string {
  return `${code.slice(0, code.length / 2)} ${code.slice(code.length / 2)}`;
}
