import { say } from "../../../text/say.js";
import { dateWords, formatDate } from "../../device/dates.js";

/** A month ("2026-03"), a year ("2026") or all time (""), by the device's calendar. */
export type Period = string;

export const ALL_TIME: Period = "";

/** One game from a device with a wrong clock must not make a list of centuries. */
const MOST_PERIODS = 400;

export function monthOf(time: Date): Period {
  return `${time.getFullYear()}-${String(time.getMonth() + 1).padStart(2, "0")}`;
}

/** `from` is in the period, and `to` is not. Null for all time. */
export function boundsOf(period: Period): { from: Date; to: Date } | null {
  if (period === ALL_TIME) return null;
  const [year, month] = period.split("-").map(Number);
  return month
    ? { from: new Date(year, month - 1), to: new Date(year, month) }
    : { from: new Date(year, 0), to: new Date(year + 1, 0) };
}

/** Each year and then its months, from the latest game back to the first. None is in the future. */
export function periodsBetween(first: Date, last: Date, now: Date = new Date()): Period[] {
  const periods = new Set([ALL_TIME]);
  const latest = last < now ? last : now;
  const month = new Date(latest.getFullYear(), latest.getMonth());
  const earliest = new Date(first.getFullYear(), first.getMonth());
  for (; month >= earliest && periods.size < MOST_PERIODS; month.setMonth(month.getMonth() - 1)) {
    periods.add(String(month.getFullYear())).add(monthOf(month));
  }
  return [...periods];
}

export function eveningTitle(startedAt: string): string {
  return say("standings.evening", { date: dateWords(Date.parse(startedAt)) });
}

export function periodTitle(period: Period): string {
  const from = boundsOf(period)?.from;
  if (!from) return say("standings.allTime");
  return formatDate(from, { year: "numeric", month: period.includes("-") ? "long" : undefined });
}
