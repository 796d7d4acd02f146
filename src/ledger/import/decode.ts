// A text file's bytes as text, in whichever encoding a spreadsheet saved it.
import { analyse } from "chardet";

/** What names do not look like, and text in a wrong encoding does. */
const GARBLED = new RegExp(
  [
    /[\p{Cc}\p{Co}\uFFFD\uFF61-\uFF9Fƒ](?<![\t\r\n])/u,
    /[^\p{L}\p{M}\p{ASCII}\s’・](?=\p{L})|(?<=\p{L})[^\p{L}\p{M}\p{ASCII}\s’・°]/u,
    /(?<=\p{Ll})[^\P{Lu}A-Z]|(?<=\p{Lu})[^\P{Lu}A-Z](?=\p{Lu}?\p{Ll})/u,
    /(?<=\p{Ll})’(?!s\b)\p{Ll}|[^\P{L}aeiouy]š[^\P{L}aeiouy]|œ[^iu]|ç[^\P{L}aouãõ]/u,
    /[À-ž](?=[À-ž]{2})|[^\p{L}\p{M}\p{ASCII}\s]{2}/u,
    /\p{sc=Latin}[^\P{L}\p{sc=Latin}]|[^\P{L}\p{sc=Latin}]\p{sc=Latin}/u,
  ]
    .map(({ source }) => source)
    .join("|"),
  "gu",
);

/** Null if it is not in that encoding, or the encoding is unknown here. */
function decoded(bytes: Uint8Array, encoding: string): string | null {
  try {
    const decoder = new TextDecoder(encoding, { fatal: true });
    // Unless it streams, Node takes Windows-1252 for Latin-1.
    return decoder.decode(bytes, { stream: true }) + decoder.decode();
  } catch {
    return null;
  }
}

/** Null for a file that is no text. */
export function textOf(bytes: Uint8Array): string | null {
  const opening = bytes.subarray(0, 20_000);
  const zero = opening.indexOf(0);
  if (zero >= 0) {
    const isBig = bytes[0] === 0xfe || (bytes[0] !== 0xff && zero % 2 === 0);
    const text = decoded(bytes, isBig ? "utf-16be" : "utf-16le");
    // Other bytes can pass for UTF-16, but then give no line break.
    return text && /[\r\n]/.test(text) && !text.includes("\0") ? text : null;
  }
  const unicode = decoded(bytes, "utf-8");
  if (unicode !== null) return unicode;
  // A few names are too little for chardet to be sure of, and it does not know Mac Roman.
  const guesses = analyse(opening).map(({ name }) => name);
  const likely = ["windows-1252", "macintosh", "windows-1256", "shift_jis"];
  let best = { text: null as string | null, flaws: Infinity };
  for (const encoding of new Set([...likely, ...guesses, "windows-1250", "windows-1251"])) {
    const text = /^utf/i.test(encoding) ? null : decoded(bytes, encoding);
    const words = text?.replace(/[\d\s,;"]+/g, " ").slice(0, 200_000);
    const flaws = words === undefined ? Infinity : (words.match(GARBLED)?.length ?? 0);
    if (flaws < best.flaws) best = { text, flaws };
    if (flaws === 0) break;
  }
  return best.text;
}
