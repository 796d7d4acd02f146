/** Randomness for play. Unlike most of Web Crypto, this works over plain HTTP too. */
export function randomWord(): number {
  return crypto.getRandomValues(new Uint32Array(1))[0];
}

export function randomId(): string {
  return Array.from({ length: 3 }, () => randomWord().toString(36)).join("-");
}
