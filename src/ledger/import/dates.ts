// Dates and times as people and spreadsheets spell them.
import { DateTime, Info } from "luxon";
import { plainDigits } from "../../record/digits.js";
import { wordsOf } from "./headings.js";
import { type DateOrder, type Place, type SheetOptions, Unread } from "./sheet.js";

export interface When {
  /** As the file has them, whatever the zone. The minute is empty for a date alone. */
  readonly day: string;
  readonly minute: string;
  readonly time: number;
  readonly span: readonly [number, number];
}

const MONTHS = new Map([["mrz", 3]]);
for (const locale of ["en", "de", "fr", "es", "pt", "nl", "ar"]) {
  const names = [...Info.months("long", { locale }), ...Info.months("short", { locale })];
  for (const [index, [name]] of names.map(wordsOf).entries()) {
    MONTHS.set(name, (index % 12) + 1).set(name.slice(0, 3), (index % 12) + 1);
  }
}

const CLOCK =
  /(?<!\d)(\d\d?)(?:[:h時](\d\d)分?(?::(\d\d)(?:[.,]\d+)?)?|(?=\s?[ap]\.?m\b))(?:\s*(Z|UTC|GMT)?([+-]\d\d:?\d\d|(?<=\d)[+-]\d\d$)?)/i;
const AFTERNOON = /(?<!\p{L})(p\.? ?m\b|م$)|午後/iu;
const MORNING = /(?<=\d\s?)(a\.? ?m\b|ص$)|午前/iu;
const DAY_MS = 86_400_000;
/** Spreadsheets count days from here. */
const SERIAL_EPOCH = Date.UTC(1899, 11, 30);

/** A spreadsheet's serial date or time of day, written out. Other text stays as it is. */
function spelt(cell: string): string {
  const text = plainDigits(cell.slice(0, 100)).replace(/\p{Cf}/gu, "");
  if (!/^([2-7]\d{4}([.,]\d+)?|0[.,]\d+)$/.test(text))
    return text.replace(/^(\d{4})(\d\d)(\d\d)\b/, "$1-$2-$3");
  const seconds = Math.round(Number(text.replace(",", ".")) * 86_400);
  return new Date(SERIAL_EPOCH + seconds * 1000).toISOString().slice(0, 19);
}

/** Null for midnight with no zone, which is how a spreadsheet writes a date alone. */
function clockOf(cell: string): { units: number[]; zone?: string } | null {
  const text = spelt(cell);
  const [, hours, minute = 0, second = 0, utc, offset = ""] = CLOCK.exec(text) ?? [];
  const half = AFTERNOON.test(text) ? 12 : MORNING.test(text) ? 0 : null;
  const units = [half === null ? hours : (Number(hours) % 12) + half, minute, second].map(Number);
  const zone = utc || offset ? `UTC${offset.replace(/(\d\d)(\d\d)/, "$1:$2")}` : undefined;
  return hours && (zone || units.some(Boolean)) ? { units, zone } : null;
}

/** The day as YYYY-MM-DD, or null if the cell has none in that order. */
function dayOf(cell: string, order: DateOrder | "ymd"): string | null {
  const text = spelt(cell).replace(CLOCK, " ");
  const parts = text.match(/\d+/g) ?? [];
  const [a, b, c] = parts.map(Number);
  const isYearFirst = parts[0]?.length === 4 || text.includes("年") || order === "ymd";
  // The last, since "mar" is also a Tuesday.
  const named = MONTHS.get(wordsOf(text).findLast((word) => MONTHS.has(word)) ?? "");
  if (parts.length !== 3 && !(named && parts.length === 2)) return null;
  const numbered = isYearFirst ? [a, b, c] : order === "dmy" ? [c, b, a] : [c, a, b];
  const [short, month, day] =
    named && parts.length === 2 ? (isYearFirst ? [a, named, b] : [b, named, a]) : numbered;
  const year = short < 100 ? short + (short < 70 ? 2000 : 1900) : short;
  const isYear = year > 1900 && year < 2100 && (isYearFirst || parts.at(-1)?.length !== 1);
  const date = new Date(Date.UTC(year, month - 1, day));
  const isReal = isYear && date.getUTCMonth() === month - 1 && date.getUTCDate() === day;
  return isReal ? date.toISOString().slice(0, 10) : null;
}

export function isDate(cell: string): boolean {
  return (dayOf(cell, "dmy") ?? dayOf(cell, "mdy")) !== null;
}

/** A file has one order, which its first telling date gives. It asks if it must. */
export function orderOf(dates: ReadonlyMap<string, Place>, { zone }: SheetOptions): DateOrder {
  let question: Unread | undefined;
  for (const [found, place] of dates) {
    if (/^\d{4}-/.test(found)) continue;
    const [dmy, mdy] = [dayOf(found, "dmy"), dayOf(found, "mdy")];
    if (dmy === mdy) continue;
    if (!dmy || !mdy) return dmy ? "dmy" : "mdy";
    // No country writes the month first with dots.
    if (question || /\d\. ?\d+\./.test(found)) continue;
    const noon = (day: string): number => DateTime.fromISO(`${day}T12`, { zone }).toMillis();
    const readings = { dmy: noon(dmy), mdy: noon(mdy) };
    question = new Unread({ code: "which-dates", found, readings }, place);
  }
  if (question) throw question;
  return "dmy";
}

/** Null unless the cells give a real day, and a real time of it if any. */
export function whenOf(
  [date, time]: readonly [string, string],
  order: DateOrder | "ymd",
  zone?: string,
): When | null {
  const day = dayOf(date, order);
  if (!day) return null;
  const clock = clockOf(time) ?? clockOf(date);
  const [year, month, ofMonth] = day.split("-").map(Number);
  const [hour, minute, second] = clock?.units ?? [12, 0, 0];
  const units = { year, month, day: ofMonth, hour, minute, second };
  const at = DateTime.fromObject(units, { zone: clock?.zone ?? zone }).toMillis();
  if (Number.isNaN(at)) return null;
  const [from, length] = clock ? [at - second * 1000, 60_000] : [at - DAY_MS / 2, DAY_MS];
  return { day, minute: clock ? `${hour}:${minute}` : "", time: at, span: [from, from + length] };
}
