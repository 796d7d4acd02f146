// A group's log: how an event is admitted to it, and how it is read back.
import { apply, isChange } from "../ledger/apply.js";
import type { Judged } from "../ledger/changes.js";
import { type Erasure, erasedFromChange, erasedFromRecord } from "../ledger/erasure.js";
import type { Seating } from "../ledger/ledger.js";
import { shortName } from "../ledger/people.js";
import { legal, refuse, type Verdict } from "../ledger/refusals.js";
import { playersIn, withPlayers } from "../record/named-players.js";
import type { GameRecord } from "../record/record.js";
import { isLargeName, LARGE_NAME } from "../rules/players.js";
import { fail, ok } from "../rules/result.js";
import { withDefaults } from "../rules/settings.js";
import { asStored, CHALLENGES } from "./challenge.js";
import { applyInGroup, settleInGroup } from "./changes.js";
import { EVENING } from "./evening.js";
import type { Accepted, Asked, GroupChange, OwnType } from "./events.js";
import { LEVEL_SET } from "./levels.js";
import { GROUP_LIMITS } from "./limits.js";
import { byteLength, diskOf, sharedWeight, tooHeavy, weightOf } from "./size.js";
import { type Effect, type Group, type Handlers, NEW, type Source } from "./state.js";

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

const HANDLERS: Handlers<OwnType> = {
  founded: {
    check: (group) => (group.revision === 0 ? NEW : refuse("not-an-export")),
    apply: (group, { name, isClass }) => void Object.assign(group, { name, isClass }),
  },
  named: { check: () => NEW, apply: (group, { name }) => void Object.assign(group, { name }) },
  "level-set": LEVEL_SET,
  ...EVENING,
  ...CHALLENGES,
};

function checkOwn<Type extends OwnType>(
  group: Group,
  type: Type,
  event: Asked<Type>,
  source: Source,
): Verdict<Effect> {
  return HANDLERS[type].check(group, event, source);
}

function applyOwn<Type extends OwnType>(group: Group, type: Type, event: Asked<Type>): void {
  HANDLERS[type].apply(group, event);
}

function eventIn(entry: Pick<LogEntry, "event" | "summary">): Accepted | Judged {
  const event = JSON.parse(entry.event);
  if (entry.summary) event.summary = JSON.parse(entry.summary);
  // A challenge or an evening lacks any rule that the game has gained since it was stored.
  if (event.rules) event.rules = withDefaults(event.rules);
  return event;
}

function entryOf(position: number, accepted: Accepted, record?: GameRecord): LogEntry {
  const { summary, ...event } = accepted as Accepted & { summary?: unknown };
  const texts = {
    event: JSON.stringify(event),
    summary: summary ? JSON.stringify(summary) : null,
    record: record ? JSON.stringify(record) : null,
  };
  const bytes = byteLength(texts.event + (texts.record ?? "")) + ENTRY_FRAME;
  return { position, ...texts, bytes };
}

/** The event itself, unless it has a name past the limit of bytes. Such a name is stored whole, but never held in memory. */
function withShortNames<Event extends Asked | Accepted | Judged>(event: Event): Event {
  const isLarge = ({ name }: { name: string }): boolean => isLargeName(name);
  const short = <Named extends { name: string }>(named: Named): Named => ({
    ...named,
    name: shortName(named.name),
  });
  if (event.type === "renamed" && isLarge(event)) return { ...event, name: shortName(event.name) };
  if (event.type === "joined" && event.names.some(isLargeName))
    return { ...event, names: event.names.map(shortName) };
  if ("record" in event && playersIn(event.record).some(isLarge))
    return { ...event, record: withPlayers(event.record, short) };
  if ("summary" in event && event.summary.seats.some(isLarge))
    return { ...event, summary: { ...event.summary, seats: event.summary.seats.map(short) } };
  return event;
}

/** Applies the next stored entry. Its record is not needed. */
export function load(group: Group, entry: Omit<LogEntry, "record">): void {
  const { position, bytes } = entry;
  if (position !== group.revision + 1) throw new Error("the log has a gap");
  const [event, shared] = [withShortNames(eventIn(entry)), sharedWeight(group)];
  group.revision = position;
  group.entries += Math.sign(bytes);
  group.bytes += bytes;
  if (event.type === "judged") apply(group, position, event);
  else if (isChange(event)) applyInGroup(group, position, event);
  else applyOwn(group, event.type, event);
  group.disk += diskOf(entry);
  group.weight += weightOf(event) + sharedWeight(group) - shared;
}

function accept(group: Group, asked: Asked, source: Source): Verdict<Accepted | null> {
  if (isChange(asked)) return settleInGroup(group, asked, source);
  const effect = checkOwn(group, asked.type, asked, source);
  return effect.ok ? ok(effect.value === "new" ? asStored(asked) : null) : effect;
}

/** A game that arrives late must not bring an erased name back. */
function withoutErased(group: Group, accepted: Accepted, record?: GameRecord): LogEntry {
  const entry = entryOf(group.revision + 1, accepted, record);
  const seating: Seating = "people" in accepted ? accepted.people : [];
  const erased = seating.flatMap((id) => (id && group.people.get(id)?.erased ? [id] : []));
  if (erased.length === 0) return entry;
  return erasedEntry({ people: new Set(erased), names: new Map() }, entry) ?? entry;
}

function entryFor(group: Group, asked: Asked, source: Source): Verdict<LogEntry | null> {
  const short = withShortNames(asked);
  if (short !== asked && source === "request") return legal(fail(LARGE_NAME));
  const accepted = accept(group, short, source);
  if (!accepted.ok) return accepted;
  if (!accepted.value) return ok(null);
  const record = "record" in asked ? asked.record : undefined;
  const names = "names" in asked ? { names: asked.names } : "name" in asked && { name: asked.name };
  const whole = names ? ({ ...accepted.value, ...names } as Accepted) : accepted.value;
  const entry = withoutErased(group, whole, record);
  // A name can be erased from a group that is full.
  if (asked.type === "erased") return ok(entry);
  const limits = GROUP_LIMITS;
  if (group.entries >= limits.entries) return refuse("too-many-entries", { limit: limits.entries });
  const bytes = source === "file" ? group.bytes + entry.bytes : group.disk + diskOf(entry);
  if (EXPORT_FRAME + bytes > limits.bytes)
    return refuse("group-too-large", { limit: limits.bytes });
  if (source === "request" && group.weight >= limits.weight) return tooHeavy(limits.weight);
  return ok(entry);
}

function judgedEntry(group: Group, { type, games }: Judged): LogEntry | null {
  // Another process may have judged them meanwhile.
  const fresh = games.filter(({ position }) => group.unjudged.has(position));
  if (fresh.length === 0) return null;
  const event = JSON.stringify({ type, games: fresh });
  return { position: group.revision + 1, event, summary: null, record: null, bytes: 0 };
}

/** Applies an event if it may happen, and gives the entry to store: null if it had no effect. */
export function admit(
  group: Group,
  event: Asked | Judged,
  source: Source = "request",
): Verdict<LogEntry | null> {
  const entry =
    event.type === "judged" ? ok(judgedEntry(group, event)) : entryFor(group, event, source);
  // By way of its text, so that the group is just what another process will load.
  if (entry.ok && entry.value) load(group, entry.value);
  return entry;
}

/** What is to replace a stored entry after an erasure. Null if it names none of those people. */
export function erasedEntry(erasure: Erasure, entry: LogEntry): LogEntry | null {
  const event = eventIn(entry);
  if (!isChange(event)) return null;
  const record =
    entry.record && "people" in event
      ? erasedFromRecord(erasure, JSON.parse(entry.record), event.people)
      : undefined;
  const erased = entryOf(entry.position, erasedFromChange(erasure, event) as GroupChange, record);
  return erased.event === entry.event && erased.record === entry.record ? null : erased;
}
