import type { RandomWords } from "../rules/box/dice.js";

/** 256 bits as 64 hexadecimal digits: the form of every seed, contribution, token and digest. */
export const SECRET_PATTERN = /^[0-9a-f]{64}$/;

export function newSecret(random: RandomWords): string {
  return Array.from({ length: 8 }, () => random().toString(16).padStart(8, "0")).join("");
}
