// A group is its log of events. Requests and imports both become events here.

import * as v from "valibot";
import { checkRecord, type GameRecord } from "../record/record.js";
import { readTime } from "../record/time.js";
import { parseRules } from "../rules/parse-rules.js";
import { parseNewName, tidyName } from "../rules/players.js";
import { assertOk, ok, ProblemError, type Result } from "../rules/result.js";
import { DEFAULT_RULES, ruleRange } from "../rules/settings.js";
import { parseWhole } from "../rules/unchecked.js";
import { secretSchema } from "../table/proof.js";
import type { Role } from "./api.js";
import { GROUP_LIMITS } from "./limits.js";
import type { Judgement, Refereed } from "./referee.js";
import { refuse, type Verdict } from "./refusals.js";

/** One of the engine's checks as a step of a schema. `parseShape` catches its problem. */
function checked<Input, T>(parse: (input: Input) => Result<T>): v.TransformAction<Input, T> {
  return v.transform((input: Input) => assertOk(parse(input)));
}

export const whole = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
export const roleSchema = v.picklist(["watch", "member", "organiser"]);

/** A time without a zone is taken as UTC. */
export const timeSchema = v.pipe(
  v.string(),
  v.transform((text) => readTime(text, "Z")),
  v.finite("expected a time such as 2026-03-08T19:30:00Z"),
  v.transform((time) => new Date(time).toISOString()),
);

const playedAt = v.pipe(
  timeSchema,
  v.regex(/^(19|20)/, "expected a time in the years 1900 to 2099"),
);

const { nameLength } = GROUP_LIMITS;
const NAME_LIMIT = `a group's name has 1 to ${nameLength} characters`;
const groupName = v.pipe(
  v.string(),
  v.maxLength(nameLength * 20, NAME_LIMIT),
  v.transform(tidyName),
  v.nonEmpty(NAME_LIMIT),
  v.maxGraphemes(nameLength, NAME_LIMIT),
);
const personName = v.pipe(v.string(), checked(parseNewName));
const rules = v.optional(v.pipe(v.unknown(), checked(parseRules)), {});
const record = v.pipe(v.unknown(), checked(checkRecord));
const turns = v.pipe(
  v.unknown(),
  checked((input) => parseWhole("turns", input, ...ruleRange("rounds", DEFAULT_RULES))),
);
const by = v.nullish(whole);
const change = { result: whole, seen: whole, by };
const step = { challenge: whole, person: whole, index: whole };

/** The fields of each event that can be asked for. These are stored, so they can only be added to. */
const FIELDS = {
  founded: v.object({ name: groupName, isClass: v.optional(v.boolean(), false) }),
  named: v.object({ name: groupName }),
  joined: v.object({ names: v.array(personName) }),
  renamed: v.object({ person: whole, name: personName }),
  merged: v.object({ person: whole, into: whole }),
  removed: v.object({ person: whole }),
  readmitted: v.object({ person: whole }),
  entered: v.object({
    id: v.pipe(v.string(), v.nonEmpty(), v.maxLength(200)),
    playedAt,
    record,
    heat: v.nullish(v.object({ evening: whole, table: whole, game: whole })),
    by,
  }),
  corrected: v.object({ ...change, playedAt: v.optional(playedAt), record }),
  withdrawn: v.object(change),
  restored: v.object({ ...change, to: whole }),
  "evening-drawn": v.object({ people: v.array(whole), rules }),
  "evening-ended": v.object({}),
  attended: v.object({ person: whole, left: v.boolean() }),
  "challenge-set": v.object({
    rules,
    turns: v.optional(turns, 1),
    seed: secretSchema,
    best: whole,
    by,
  }),
  "challenge-closed": v.object({ challenge: whole }),
  rolled: v.object({ ...step, dice: v.picklist([1, 2]) }),
  shut: v.object({ ...step, shut: v.array(whole), wrongTries: v.optional(whole) }),
};

export type EventType = keyof typeof FIELDS;

type Fields<Type extends EventType> = v.InferOutput<(typeof FIELDS)[Type]>;

/** When an event happened, and which key asked for it. */
export interface Stamp {
  readonly at: string;
  readonly role: Role;
}

/** An event as it is asked for, with its record if it has one. */
export type Asked<Type extends EventType = EventType> = {
  [T in Type]: { type: T } & Stamp & Fields<T>;
}[Type];

/** An event as it is applied: with a summary in place of its record, which stays in storage. */
export type GroupEvent<Type extends EventType = EventType> = {
  [T in Type]: Omit<Asked<T>, "record"> &
    (Fields<T> extends { record: GameRecord } ? { summary: Refereed } : unknown);
}[Type];

/** The server's own event. It can be worked out again, so it is not exported. */
export interface Judged {
  readonly type: "judged";
  readonly games: readonly (Judgement & { readonly position: number })[];
}

export function parseShape<Schema extends v.GenericSchema>(
  schema: Schema,
  input: unknown,
): Verdict<v.InferOutput<Schema>> {
  try {
    const parsed = v.safeParse(schema, input, { abortEarly: true });
    if (parsed.success) return ok(parsed.output);
    const [issue] = parsed.issues;
    const detail = `${v.getDotPath(issue) ?? "body"}: ${issue.message.slice(0, 200)}`;
    return refuse("bad-request", { detail });
  } catch (error) {
    if (!(error instanceof ProblemError)) throw error;
    return refuse("illegal", { problem: error.problem });
  }
}

/** Checks the fields of an event, and drops any others. */
export function parseEvent<Type extends EventType>(
  type: Type,
  stamp: Stamp,
  input: unknown,
): Verdict<Asked<Type>> {
  const fields = parseShape(FIELDS[type as EventType], input);
  return fields.ok ? ok({ type, ...stamp, ...fields.value } as Asked<Type>) : fields;
}

export const EVENT_TYPES = Object.keys(FIELDS) as EventType[];
