import { stripVTControlCharacters } from "node:util";

/** Latin letters, common punctuation, the minus sign, lines and blocks: one column each. */
const ALL_NARROW = /^[ -~¡-¬¯-ſ–—‘’“”…−≈─-▟]*$/;

/** A function for the terminal columns that these texts fill. Only unusual ones load a library. */
export async function widthMeasure(texts: readonly string[]): Promise<(text: string) => number> {
  if (texts.every((text) => ALL_NARROW.test(stripVTControlCharacters(text)))) {
    return (text) => stripVTControlCharacters(text).length;
  }
  return (await import("string-width")).default;
}
