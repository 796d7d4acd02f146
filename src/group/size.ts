// What an entry costs a server, reckoned from measurements of SQLite and V8.
import type { Judged } from "../ledger/changes.js";
import type { Ledger } from "../ledger/ledger.js";
import { refuse, type Verdict } from "../ledger/refusals.js";
import type { Accepted } from "./events.js";

const PAGE = 4096;
/** The group's id and the position, in the row and in its index. */
const ROW = { key: 60, index: 60 };

const WEIGHT = {
  entry: 260,
  game: 350,
  seat: 130,
  place: 18,
  rules: 2000,
  step: 210,
  try: 1000,
  batch: 200,
};

export function tooHeavy(limit: number): Verdict<never> {
  return refuse("group-too-large", { limit, detail: "in the server's memory" });
}

export function byteLength(text: string): number {
  return /^[ -~]*$/.test(text) ? text.length : new TextEncoder().encode(text).length;
}

/** Its share of a database's pages, in which a row that does not fit leaves the rest unused. */
export function diskOf({
  bytes,
  event,
  summary,
}: {
  bytes: number;
  event: string;
  summary: string | null;
}): number {
  const row = ROW.key + (bytes || event.length) + byteLength(summary ?? "");
  const share = row > PAGE ? PAGE * Math.ceil(row / PAGE) : PAGE / Math.floor(PAGE / row);
  return ROW.index + Math.ceil(share);
}

/** The memory of what a ledger's games share. */
export function sharedWeight({
  sharedRules,
  sharedSeats,
  seatsHeld,
  resultsByBatch,
}: Ledger): number {
  const seats = (sharedSeats.size + seatsHeld) * WEIGHT.seat;
  return seats + sharedRules.size * WEIGHT.rules + resultsByBatch.size * WEIGHT.batch;
}

/** The memory that an event adds besides. Text is held once or twice, at up to two bytes a letter. */
export function weightOf(event: Accepted | Judged): number {
  if (event.type === "judged") return 0;
  if (event.type === "rolled" || event.type === "shut")
    return event.index === 0 ? WEIGHT.try : WEIGHT.step;
  if (event.type === "challenge-set") return WEIGHT.rules;
  if (event.type === "evening-drawn") return WEIGHT.rules + WEIGHT.place * event.people.length;
  const {
    id,
    change,
    batch,
    name,
    names = [],
  } = event as Partial<Record<"id" | "change" | "batch" | "name", string> & { names: string[] }>;
  const own =
    WEIGHT.entry + 2 * [id, change, batch].join("").length + 4 * [name, ...names].join("").length;
  if (!("summary" in event)) return own;
  const bots = event.summary.seats.reduce((sum, { bot, name }) => sum + (bot ? name.length : 0), 0);
  return own + WEIGHT.game + WEIGHT.place * event.people.length + 2 * bots;
}
