import type { BotLevel } from "../rules/players.js";
import type { TableEvent } from "./events.js";
import { MAX_POSITION, type PrivateTable } from "./private-table.js";
import {
  type Cover,
  isCoveredTurn,
  type Match,
  matchUnderWay,
  memberOf,
  type StopReason,
  silentSeats,
  type Table,
  turnDeadline,
  waits,
} from "./state.js";

/** Not the best play, or pulling out the plug would be a way to get it. */
export const STAND_IN: BotLevel = "greedy";

/** A finished turn stays on show this many times as long as any other step. */
const TURN_END_PAUSES = 3;

const COMMIT_MS = 10_000;
const REVEAL_MS = 30_000;

export interface Delays {
  /** How long someone may be away, in ms, before the table goes on without them. */
  readonly awayAfter: number;
  /** How long a computer waits before each step, in ms, so that people can follow it. */
  readonly computerPause: number;
}

/** What one server process can see of who is there. */
export interface Attendance {
  /** Since when a person has been away; null while they are connected. */
  awaySince(member: number): number | null;
  /** Since when the process has had anyone at the table. */
  readonly watchedSince: number;
  /** Since when the process has been able to serve the table, whether or not anyone came. */
  readonly servedSince: number;
}

/** Something that the table does by itself, at a time. */
export type Duty = { readonly due: number } & (
  | { readonly event: TableEvent }
  | { readonly level: BotLevel; readonly cover?: Cover }
);

function peoplePresent(table: Table, attendance: Attendance): number[] {
  return table.members
    .filter(({ id, bot }) => !bot && attendance.awaySince(id) === null)
    .map(({ id }) => id);
}

function hostDuty(table: Table, attendance: Attendance, delays: Delays): Duty | null {
  const [heir] = peoplePresent(table, attendance);
  if (heir === undefined) return null;
  const event = { type: "host-changed", member: heir } as const;
  if (table.host === null) return { due: 0, event };
  const away = attendance.awaySince(table.host);
  // Between matches a host is often away to send the link, and holds up nobody's turn.
  if (away === null || waits(table) || !matchUnderWay(table)) return null;
  return { due: away + delays.awayAfter, event };
}

function turnDuties(table: Table, match: Match, attendance: Attendance, delays: Delays): Duty[] {
  const { id, bot } = match.seats[match.game.seat];
  const pause = delays.computerPause * (match.game.endedTurn ? TURN_END_PAUSES : 1);
  const ready = table.changed.time + pause;
  if (bot) return [{ due: ready, level: bot }];
  if (!memberOf(table, id)) return [{ due: ready, level: STAND_IN, cover: "stand-in" }];
  // With nobody left to wait, the match keeps until someone is back.
  if (peoplePresent(table, attendance).length === 0) return [];

  const duties: Duty[] = [];
  const away = attendance.awaySince(id);
  if (away !== null && !waits(table)) {
    duties.push({
      due: Math.max(ready, away + delays.awayAfter),
      level: STAND_IN,
      cover: "stand-in",
    });
  }
  // A stand-in that a player asked for finishes the one turn.
  if (away !== null && waits(table) && isCoveredTurn(match)) {
    duties.push({ due: ready, level: STAND_IN, cover: "stand-in" });
  }
  const deadline = turnDeadline(table, attendance.servedSince);
  if (deadline !== null) {
    const paced = match.cover === "timer" && !match.game.endedTurn ? ready : 0;
    duties.push({ due: Math.max(deadline, paced), level: STAND_IN, cover: "timer" });
  }
  return duties;
}

function matchDuties(
  { table, seed }: PrivateTable,
  attendance: Attendance,
  delays: Delays,
): Duty[] {
  const match = matchUnderWay(table);
  if (!match) return [];
  const stop = (due: number, reason: StopReason): Duty[] => [
    { due, event: { type: "stopped", reason, seed } },
  ];
  if (table.position >= MAX_POSITION) return stop(0, "too-long");
  if (table.members.every(({ bot }) => bot)) return stop(0, "deserted");
  const since = Math.max(match.since, attendance.watchedSince);
  if (match.phase === "committing") {
    // Nothing has been revealed yet, so going on without a seat gives nobody a choice.
    const present = peoplePresent(table, attendance);
    const isAnyDue = match.seats.some(
      ({ id }, seat) => present.includes(id) && !match.commitments[seat],
    );
    // Whoever starts a match for absent players should be able to play at once.
    return [{ due: waits(table) && !isAnyDue ? 0 : since + COMMIT_MS, event: { type: "sealed" } }];
  }
  // Going on without a committed seat would let it choose between two sets of dice by keeping
  // silent. So the match is called off, for all to see, unless the table waits for that seat.
  if (match.phase === "revealing") {
    const waitsForReveals =
      waits(table) && silentSeats(match).every((seat) => memberOf(table, match.seats[seat].id));
    return waitsForReveals ? [] : stop(since + REVEAL_MS, "silent-seat");
  }
  return turnDuties(table, match, attendance, delays);
}

/** The table's next duty. It follows from the log, so any process can take it up at any time. */
export function nextDuty(state: PrivateTable, attendance: Attendance, delays: Delays): Duty | null {
  const host = state.table.position < MAX_POSITION && hostDuty(state.table, attendance, delays);
  const duties = [...(host ? [host] : []), ...matchDuties(state, attendance, delays)];
  return duties.sort((a, b) => a.due - b.due)[0] ?? null;
}
