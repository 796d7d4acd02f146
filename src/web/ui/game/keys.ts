/** The names of the twelve keys in the row of numbers. */
export const NUMBER_ROW: readonly string[] = Array.from({ length: 12 }, (_, at) => `${at + 1}`);

const ROW_CODES = [...[..."1234567890"].map((digit) => `Digit${digit}`), "Minus", "Equal"];
const LATIN = /^[\p{Script=Latin}\p{ASCII}]$/u;

/**
 * What a key means as a shortcut on any layout: "1" to "12", or its name in lower case. The row of
 * numbers goes by place, since French has signs there. A letter goes by what it types, and in
 * another script by the Latin letter that shares its key.
 */
export function shortcutOf({ key, code }: Pick<KeyboardEvent, "key" | "code">): string {
  if (/^\d$/.test(key)) return key === "0" ? "10" : key;
  if (ROW_CODES.includes(code)) return NUMBER_ROW[ROW_CODES.indexOf(code)];
  if (/^Key[A-Z]$/.test(code) && !LATIN.test(key)) return code.slice(-1).toLowerCase();
  return key === " " ? "space" : key.toLowerCase();
}
