import { sha256 } from "@noble/hashes/sha2.js";
import { utf8ToBytes } from "@noble/hashes/utils.js";
import { xoroshiro128plusFromState } from "pure-rand/generator/xoroshiro128plus";
import type { RandomWords } from "../rules/box/dice.js";

/** Random words, one at a time or many at once. Both ways draw on the one sequence. */
export interface BulkWords extends RandomWords {
  fill(words: Uint32Array): void;
}

/** The generator's own step, with its state in local variables: several times quicker for many words. */
function fillFrom(state: readonly number[], words: Uint32Array): number[] {
  let high0 = state[0] | 0;
  let low0 = state[1] | 0;
  let high1 = state[2] | 0;
  let low1 = state[3] | 0;
  for (let index = 0; index < words.length; index++) {
    words[index] = low0 + low1;
    const low = low0 ^ low1;
    const high = high0 ^ high1;
    const nextLow = (low0 << 24) ^ (high0 >>> 8) ^ low ^ (low << 16);
    high0 = (high0 << 24) ^ (low0 >>> 8) ^ high ^ ((high << 16) | (low >>> 16));
    low0 = nextLow;
    low1 = (high << 5) ^ (low >>> 27);
    high1 = (low << 5) ^ (high >>> 27);
  }
  return [high0, low0, high1, low1];
}

/**
 * The same words for the same seed, everywhere; 7 and "7" are one seed. It is hashed, since small
 * seeds would give patterned first rolls. Not for dice that someone could gain by predicting.
 */
export function seededRandom(seed: string | number): BulkWords {
  const digest = new DataView(sha256(utf8ToBytes(String(seed))).buffer);
  let generator = xoroshiro128plusFromState([0, 4, 8, 12].map((at) => digest.getInt32(at)));
  const fill = (words: Uint32Array): void => {
    generator = xoroshiro128plusFromState(fillFrom(generator.getState(), words));
  };
  return Object.assign(() => generator.next() >>> 0, { fill });
}
