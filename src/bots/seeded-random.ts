import { sha256 } from "@noble/hashes/sha2.js";
import { utf8ToBytes } from "@noble/hashes/utils.js";
import { xoroshiro128plusFromState } from "pure-rand/generator/xoroshiro128plus";
import type { RandomWords } from "../rules/box/dice.js";

/**
 * The same words for the same seed, everywhere; 7 and "7" are one seed. It is hashed, since small
 * seeds would give patterned first rolls. Not for dice that someone could gain by predicting.
 */
export function seededRandom(seed: string | number): RandomWords {
  const digest = new DataView(sha256(utf8ToBytes(String(seed))).buffer);
  const generator = xoroshiro128plusFromState([0, 4, 8, 12].map((at) => digest.getInt32(at)));
  return () => generator.next() >>> 0;
}
