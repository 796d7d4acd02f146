import { inLanguage, LANGUAGE } from "../../text/say.js";

/** The page's language as the visitor's region writes it, such as `en-US`, if the browser names one. */
function regionalLanguage(): string {
  const withRegion = new RegExp(`^${LANGUAGE}-([a-z]{2}|\\d{3})$`, "i");
  const named = navigator.languages.find((tag) => withRegion.test(tag));
  return named ?? (LANGUAGE === "en" ? "en-GB" : LANGUAGE);
}

const dateFormat = inLanguage(Intl.DateTimeFormat, regionalLanguage());

/** The chosen parts of a date. Seasons and daily boxes are Gregorian, whatever the region's calendar. */
export function formatDate(
  time: Date | string | number,
  parts: Intl.DateTimeFormatOptions,
): string {
  return dateFormat({ calendar: "gregory", ...parts }).format(new Date(time));
}

const DATE = { day: "numeric", month: "short", year: "numeric" } as const;

/** "8 Mar 2026", or "Mar 8, 2026". */
export function dateWords(time: number): string {
  return formatDate(time, DATE);
}

/** "2–16 Mar 2026", or one date if both times are in it. */
export function spanWords(from: number, to: number): string {
  return dateFormat({ calendar: "gregory", ...DATE }).formatRange(from, to);
}

/** "8 Mar 2026, 19:30", or "Mar 8, 2026, 7:30 PM". */
export function timeWords(time: string | number): string {
  return formatDate(time, { ...DATE, hour: "numeric", minute: "2-digit" });
}
