// What reading a spreadsheet takes and gives. This file loads none of the libraries that do it.

import type { GameRecord } from "../../record/record.js";
import type { Problem } from "../../rules/problems.js";
import type { Rules } from "../../rules/settings.js";
import type { PersonId, Seating } from "../ledger.js";

export const SHEET_LIMITS = {
  bytes: 10_000_000,
  /** Of the XML in an .xlsx file. */
  unpackedBytes: 50_000_000,
  cells: 2_000_000,
  games: 50_000,
} as const;

export type DateOrder = "dmy" | "mdy";

export interface SheetOptions {
  /** Of the games for which the file names none. Classic by default. */
  readonly rules?: Rules;
  /** Settles dates that could be either way round. */
  readonly dates?: DateOrder;
  /** The IANA zone of times that name none. UTC by default. A date alone stands for its noon. */
  readonly zone?: string;
}

/** A row from 1, with the name of its sheet in a workbook of several. */
export interface Place {
  readonly row: number;
  readonly sheet?: string;
}

export interface SheetGame extends Place {
  /** The same for this game in any copy of the file, however that is ordered or spelt. */
  readonly id: string;
  readonly finishedAt: number;
  readonly record: GameRecord;
  readonly people: Seating;
  /** By seat. Null for someone who had no turn. */
  readonly totals: readonly (number | null)[];
  /** The minute or the day that the file gives: its start, and the start of the next. */
  readonly span: readonly [number, number];
}

/** Oldest first. Its people are numbered from 1. */
export interface SheetGames {
  readonly people: readonly { readonly id: PersonId; readonly name: string }[];
  readonly games: readonly SheetGame[];
}

/** Why a file gives no games. `found` is the cell at fault. */
export type SheetFault = Partial<Place> &
  (
    | { code: "unreadable" | "no-headings" | "no-games" }
    | { code: "too-large"; unit: keyof typeof SHEET_LIMITS; limit: number }
    /** A question, which `dates` answers. `readings` has the time that each answer would give. */
    | { code: "which-dates"; found: string; readings: Record<DateOrder, number> }
    | { code: "bad-date" | "bad-score" | "bad-rules"; found: string }
    | { code: "open-quote" | "no-name" }
    /** It cannot be told which scores make one game. */
    | { code: "unclear-game" }
    /** No finished match under its rules has these totals. */
    | { code: "bad-totals" }
    /** A name or a number of players that the engine refuses. */
    | { code: "illegal"; problem: Problem }
  );

/** Ends the reading. `readSpreadsheet` catches it. */
export class Unread extends Error {
  readonly fault: SheetFault;

  constructor(fault: SheetFault, place?: Place) {
    super(fault.code);
    this.fault = { ...fault, row: place?.row, sheet: place?.sheet };
    if ("found" in this.fault) this.fault.found = this.fault.found.slice(0, 60);
  }
}

export function checkLimit(unit: keyof typeof SHEET_LIMITS, count: number): void {
  const limit = SHEET_LIMITS[unit];
  if (count > limit) throw new Unread({ code: "too-large", unit, limit });
}
