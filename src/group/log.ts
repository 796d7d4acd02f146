// A group's log: how an event is admitted to it, and how it is read back.
import { ok } from "../rules/result.js";
import { CHALLENGES } from "./challenge.js";
import { EVENING } from "./evening.js";
import type { Asked, EventType, GroupEvent, Judged } from "./events.js";
import { GROUP_LIMITS } from "./limits.js";
import { referee } from "./referee.js";
import { refuse, type Verdict } from "./refusals.js";
import { applyJudgements, RESULTS } from "./results.js";
import { ROSTER } from "./roster.js";
import { type Effect, type Group, type Handlers, NEW } from "./state.js";

/** An event as it is stored. All three texts are JSON. */
export interface LogEntry {
  readonly position: number;
  readonly event: string;
  readonly summary: string | null;
  readonly record: string | null;
  /** What it adds to an export: 0 if it is left out. */
  readonly bytes: number;
}

/** More than an export's first and last lines take, and than the punctuation around an entry. */
const EXPORT_FRAME = 200;
const ENTRY_FRAME = 24;

const HANDLERS: Handlers<EventType> = {
  founded: {
    check: (group) => (group.revision === 0 ? NEW : refuse("not-an-export")),
    apply: (group, { name, isClass }) => void Object.assign(group, { name, isClass }),
  },
  named: { check: () => NEW, apply: (group, { name }) => void Object.assign(group, { name }) },
  ...ROSTER,
  ...RESULTS,
  ...EVENING,
  ...CHALLENGES,
};

function check<Type extends EventType>(
  group: Group,
  type: Type,
  event: GroupEvent<Type>,
): Verdict<Effect> {
  return HANDLERS[type].check(group, event);
}

function apply<Type extends EventType>(group: Group, type: Type, event: GroupEvent<Type>): void {
  HANDLERS[type].apply(group, event);
}

/** Applies the next stored entry. Its record is not needed. */
export function load(group: Group, entry: Omit<LogEntry, "record">): void {
  if (entry.position !== group.revision + 1) throw new Error("the log has a gap");
  const event = JSON.parse(entry.event);
  if (entry.summary) event.summary = JSON.parse(entry.summary);
  group.revision++;
  group.entries += Math.sign(entry.bytes);
  group.bytes += entry.bytes;
  if (event.type === "judged") applyJudgements(group, event);
  else apply(group, event.type, event);
}

function entryFor(group: Group, asked: Asked): Verdict<LogEntry | null> {
  const { record, ...event } = { record: undefined, ...asked };
  const summary = record && referee(record);
  if (summary === null) return refuse("unfinished");
  const effect = check(group, event.type, { ...event, summary } as GroupEvent);
  if (!effect.ok) return effect;
  if (effect.value === "none") return ok(null);

  const texts = {
    event: JSON.stringify(event),
    summary: summary ? JSON.stringify(summary) : null,
    record: record ? JSON.stringify(record) : null,
  };
  const bytes = new TextEncoder().encode(texts.event + (texts.record ?? "")).length + ENTRY_FRAME;
  const limits = GROUP_LIMITS;
  if (group.entries >= limits.entries) return refuse("too-many-entries", { limit: limits.entries });
  if (EXPORT_FRAME + group.bytes + bytes > limits.bytes) {
    return refuse("group-too-large", { limit: limits.bytes });
  }
  return ok({ position: group.revision + 1, ...texts, bytes });
}

function judgedEntry(group: Group, { type, games }: Judged): LogEntry | null {
  // Another process may have judged them meanwhile.
  const fresh = games.filter(({ position }) => group.unjudged.has(position));
  if (fresh.length === 0) return null;
  const event = JSON.stringify({ type, games: fresh });
  return { position: group.revision + 1, event, summary: null, record: null, bytes: 0 };
}

/** Applies an event if it may happen, and gives the entry to store: null if it had no effect. */
export function admit(group: Group, event: Asked | Judged): Verdict<LogEntry | null> {
  const entry = event.type === "judged" ? ok(judgedEntry(group, event)) : entryFor(group, event);
  // By way of its text, so that the group is just what another process will load.
  if (entry.ok && entry.value) load(group, entry.value);
  return entry;
}
