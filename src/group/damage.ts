// Whether stored entries are still what was written. Each is looked at alone, so this needs no memory.
import * as v from "valibot";
import { whole } from "../ledger/changes.js";
import { isFinished } from "../ledger/summary.js";
import { archiveLine, parseLine } from "./archive.js";
import { hasFields } from "./events.js";
import type { LogEntry } from "./log.js";

const figure = v.nullable(v.number());
const seatSchema = v.object({
  name: v.string(),
  bot: v.nullable(v.string()),
  won: v.boolean(),
  total: figure,
  standing: figure,
  turns: whole,
  scored: v.number(),
  best: figure,
  boxesShut: whole,
});
const summarySchema = v.object({
  rulesKey: v.string(),
  ruleChanges: v.object({}),
  seats: v.pipe(v.array(seatSchema), v.nonEmpty()),
});
const judgedSchema = v.object({
  type: v.literal("judged"),
  games: v.array(
    v.object({ position: whole, seats: v.array(v.object({ decisions: whole, cost: figure })) }),
  ),
});

function holds(check: () => boolean): boolean {
  try {
    return check();
  } catch {
    return false;
  }
}

/** Whether an export would get the line that an import needs. A judgement gets none. */
export function isExportable(entry: Omit<LogEntry, "summary">): boolean {
  const isLine = holds(() => {
    const event = parseLine(JSON.parse(archiveLine({ ...entry, position: 1, bytes: 1 })));
    if (!event.ok || (event.value.type === "founded") !== (entry.position === 1)) return false;
    return !("record" in event.value) || isFinished(event.value.record);
  });
  return isLine === (entry.bytes !== 0);
}

/** Whether it has all that a group in memory takes from it. */
export function isLoadable(entry: Omit<LogEntry, "record">): boolean {
  return holds(() => {
    const event = JSON.parse(entry.event);
    if (event.type === "judged") return v.is(judgedSchema, event);
    const isGame = event.type === "entered" || event.type === "corrected";
    return hasFields(event) && (!isGame || v.is(summarySchema, JSON.parse(entry.summary ?? "")));
  });
}
