import { direction } from "./direction.js";
import { inLanguage, LANGUAGE, numberFormat } from "./say.js";

// The game's English is British, which puts no comma before "and".
const listFormat = inLanguage(Intl.ListFormat, LANGUAGE === "en" ? "en-GB" : LANGUAGE);

/** A list takes the direction of its first letter, so a Latin name would turn an Arabic list round. */
function joined(items: readonly (string | number)[], options: Intl.ListFormatOptions): string {
  const list = listFormat(options).format(items.map(String));
  const mayTurn = items.length > 1 && typeof items[0] === "string";
  return mayTurn && direction() === "rtl" ? `\u200f${list}` : list;
}

/** Joins items as a sentence does: "1", "1 and 2", "1, 2 and 3". */
export function listOf(items: readonly (string | number)[], word: "and" | "or" = "and"): string {
  const type = word === "and" ? "conjunction" : "disjunction";
  return joined(items, { type });
}

/** Lists items as briefly as the language allows: "1, 2, 3". */
export function commaList(items: readonly (string | number)[]): string {
  return joined(items, { style: "narrow" });
}

/** A number as the language writes it, with a true minus sign and never a signed zero. */
export function formatNumber(number: number, options?: Intl.NumberFormatOptions): string {
  // Firefox 115 lacks `signDisplay: "negative"`, which means the same.
  return numberFormat({ signDisplay: number > 0 ? "auto" : "exceptZero", ...options })
    .format(number)
    .replace("-", "−");
}

/** A whole number with its thousands marked: "14,761". */
export function grouped(number: number): string {
  return formatNumber(number);
}

/** A balance with its sign: "+3", "−2", "0". */
export function signed(number: number): string {
  return formatNumber(number, { signDisplay: "exceptZero" });
}
