// Who came first in each month and year that is over.
import { type CountedGame, type CountedSeat, standingsOf } from "./standings.js";
import { eachInSteps, type Steps } from "./steps.js";

export interface Title<Id> {
  /** A month ("2026-03") or a year ("2026"). */
  period: string;
  /** Several if they share first place. */
  champions: Id[];
}

/** The reader's calendar. Without a time zone it is the device's. */
export interface Calendar {
  readonly now: number;
  readonly timeZone?: string;
}

const DAY = 86_400_000;
/** Every time zone in use is a multiple of this from UTC. */
export const QUARTER_HOUR = 900_000;

/** Counts months from the year 0. `Intl` is slow, so it is asked only near a month's edge, and once. */
function monthCounter(timeZone?: string): (time: number) => number {
  const format = new Intl.DateTimeFormat("en", { timeZone, month: "numeric" });
  const [date, known] = [new Date(0), new Map<number, number>()];
  function inUtc(time: number): number {
    date.setTime(time);
    return date.getUTCFullYear() * 12 + date.getUTCMonth();
  }
  return (time) => {
    const before = inUtc(time - DAY);
    if (before === inUtc(time + DAY)) return before;
    const quarter = Math.floor(time / QUARTER_HOUR);
    const month = known.get(quarter) ?? Number(format.format(time)) - 1;
    known.set(quarter, month);
    return month === before % 12 ? before : before + 1;
  };
}

/** Latest first, each year before its months. A period without a champion is left out. */
export function* titlesOf<Seat extends CountedSeat, Id>(
  games: readonly CountedGame<Seat>[],
  playerOf: (seat: Seat) => Id | null,
  { now, timeZone }: Calendar,
): Steps<Title<Id>[]> {
  const monthOf = monthCounter(timeZone);
  const thisMonth = monthOf(now);
  const years = new Map<number, CountedGame<Seat>[][]>();
  yield* eachInSteps(games, (game) => {
    const month = monthOf(game.finishedAt);
    if (month >= thisMonth) return;
    const year = Math.floor(month / 12);
    const months = years.get(year) ?? Array.from({ length: 12 }, () => []);
    months[month % 12].push(game);
    years.set(year, months);
  });

  const titles: Title<Id>[] = [];
  function* award(period: string, played: CountedGame<Seat>[]): Steps<void> {
    const { players } = yield* standingsOf(played, playerOf, String);
    const champions = players.filter(({ rank }) => rank === 1).map(({ player }) => player);
    if (players.length > 1) titles.push({ period, champions });
  }
  for (const [year, months] of [...years].sort(([a], [b]) => b - a)) {
    if ((year + 1) * 12 <= thisMonth) yield* award(String(year), months.flat());
    for (let month = 12; month > 0; month--) {
      const played = months[month - 1];
      if (played.length > 0) yield* award(`${year}-${String(month).padStart(2, "0")}`, played);
    }
  }
  return titles;
}
