import { say } from "./say.js";

/** The blocks of Hebrew, Arabic and the other scripts that are written from right to left, and the marks that force it. */
const RIGHT_TO_LEFT =
  /[\u0590-\u08ff\u200f\u202b\u202e\u2067\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/** The way that the language runs. A sentence keeps it, even where it starts with a foreign name. */
export function direction(): "ltr" | "rtl" {
  return say("language.direction") === "rtl" ? "rtl" : "ltr";
}

/** Fences in right-to-left text, which would otherwise drag the figures beside it out of order. */
export function isolated(text: string): string {
  return RIGHT_TO_LEFT.test(text) ? `\u2068${text}\u2069` : text;
}
