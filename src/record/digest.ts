import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex } from "@noble/hashes/utils.js";

const encoder = new TextEncoder();
/** A new buffer for each short text would take longer than hashing it. */
const spare = new Uint8Array(4096);

/** The SHA-256 of a text. A secret's digest is the commitment to it. */
export function digestOf(text: string): string {
  const { read, written } = encoder.encodeInto(text, spare);
  const bytes = read === text.length ? spare.subarray(0, written) : encoder.encode(text);
  return bytesToHex(sha256(bytes));
}
