// A group is its log of events: a ledger's changes, and its own. Requests and imports become events here.
import * as v from "valibot";
import {
  CHANGE_FIELDS,
  type ChangeType,
  checked,
  type Parsed,
  parseShape,
  type Settled,
  whole,
} from "../ledger/changes.js";
import type { Role } from "../ledger/ledger.js";
import type { Verdict } from "../ledger/refusals.js";
import { OPERATIONS } from "../rules/box/operations.js";
import { LEVELS } from "../rules/levels.js";
import { parseRules } from "../rules/parse-rules.js";
import { tidyName } from "../rules/players.js";
import { ok } from "../rules/result.js";
import { DEFAULT_RULES, ruleRange } from "../rules/settings.js";
import { parseWhole } from "../rules/unchecked.js";
import { secretSchema } from "../table/proof.js";
import { GROUP_LIMITS, MOST_SEATS } from "./limits.js";

export const roleSchema = v.picklist(["watch", "member", "organiser"]);

const { nameLength } = GROUP_LIMITS;
const NAME_LIMIT = `a group's name has 1 to ${nameLength} characters`;
const groupName = v.pipe(
  v.string(),
  v.maxLength(nameLength * 20, NAME_LIMIT),
  v.transform(tidyName),
  v.nonEmpty(NAME_LIMIT),
  v.maxGraphemes(nameLength, NAME_LIMIT),
);
const rules = v.optional(v.pipe(v.unknown(), checked(parseRules)), {});
const turns = v.pipe(
  v.unknown(),
  checked((input) => parseWhole("turns", input, ...ruleRange("rounds", DEFAULT_RULES))),
);
const heat = v.object({ evening: whole, table: whole, game: whole });
const score = v.object({ person: whole, standing: v.nullable(v.pipe(v.number(), v.finite())) });
const leavers = v.optional(v.pipe(v.array(whole), v.maxLength(MOST_SEATS)));
const theTry = { challenge: whole, person: whole };
/** The asker's profile, and then those that were merged into it. No file has any. */
const profiles = v.optional(v.array(v.string()));
const step = { ...theTry, index: whole, profiles };

/** The fields of each event that can be asked for. These are stored, so they can only be added to. */
const FIELDS = {
  ...CHANGE_FIELDS,
  /** `left` has those who were taken off a heat's sheet, and so have left the evening. */
  entered: { ...CHANGE_FIELDS.entered, heat: v.nullish(heat), left: leavers },
  /** With `rejoins`, someone who was removed from the heats is back in them. */
  readmitted: { ...CHANGE_FIELDS.readmitted, rejoins: v.optional(v.boolean()) },
  founded: { name: groupName, isClass: v.optional(v.boolean(), false) },
  named: { name: groupName },
  "evening-drawn": { people: v.array(whole), rules },
  "evening-ended": {},
  arrived: { person: whole, table: v.optional(whole) },
  scored: { heat, seats: v.pipe(v.array(score), v.maxLength(MOST_SEATS)), turn: whole },
  attended: { person: whole, left: v.boolean() },
  /** Without a person, it is the class's. */
  "level-set": { person: v.optional(whole), level: v.nullable(v.picklist(LEVELS)) },
  "challenge-set": {
    rules,
    turns: v.optional(turns, 1),
    seed: secretSchema,
    best: whole,
    by: v.nullish(whole),
  },
  "challenge-closed": { challenge: whole },
  "try-offered": theTry,
  "try-taken": { ...theTry, profiles },
  rolled: { ...step, dice: v.picklist([1, 2]) },
  shut: {
    ...step,
    shut: v.array(whole),
    wrongTries: v.optional(whole),
    missed: v.optional(
      v.pipe(v.array(v.picklist(OPERATIONS)), v.maxLength(OPERATIONS.length), v.readonly()),
    ),
  },
};

export type EventType = keyof typeof FIELDS;

/** The events that are no change to the ledger. */
export type OwnType = Exclude<EventType, ChangeType>;

/** When an event happened, and which key asked for it. */
export interface Stamp {
  readonly at: string;
  readonly role: Role;
}

/** An event as it is asked for. */
export type Asked<Type extends EventType = EventType> = {
  [T in Type]: { type: T } & Stamp & Parsed<typeof FIELDS>[T];
}[Type];

/** A change to the ledger that has been accepted, with the fields that a group adds. */
export type GroupChange<Type extends ChangeType = ChangeType> = {
  [T in Type]: Settled<T> & Omit<Asked<T>, "record" | "people">;
}[Type];

export type Accepted = GroupChange | Asked<OwnType>;

/** Checks the fields of an event, and drops any others. */
export function parseEvent<Type extends EventType>(
  type: Type,
  stamp: Stamp,
  input: unknown,
): Verdict<Asked<Type>> {
  const fields = parseShape(v.object(FIELDS[type as EventType]), input);
  return fields.ok ? ok({ type, ...stamp, ...fields.value } as Asked<Type>) : fields;
}

/** Whether a stored event has the fields of its type. Its record is stored apart. */
export function hasFields(event: { type: EventType }): boolean {
  const fields = { ...FIELDS[event.type], at: v.string(), record: v.optional(v.never()) };
  return event.type in FIELDS && parseShape(v.object(fields), event).ok;
}

export const EVENT_TYPES = Object.keys(FIELDS) as EventType[];
