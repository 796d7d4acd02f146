// What can be asked of a ledger, and what is stored of it.
import * as v from "valibot";
import { readTime } from "../record/time.js";
import { parseStoredName } from "../rules/players.js";
import { assertOk, ok, ProblemError, type Result } from "../rules/result.js";
import type { Unit } from "../solver/goal.js";
import type { Ledger, PersonId, Role, Seating } from "./ledger.js";
import { refuse, type Verdict } from "./refusals.js";
import { checkGame, type Summary } from "./summary.js";

/** One of the engine's checks as a step of a schema. `parseShape` catches its problem. */
export function checked<Input, T>(parse: (input: Input) => Result<T>): v.TransformAction<Input, T> {
  return v.transform((input: Input) => assertOk(parse(input)));
}

export const whole = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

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
const id = v.pipe(v.string(), v.nonEmpty(), v.maxLength(200));
const name = v.pipe(v.string(), checked(parseStoredName));

/** Ids in step with some names. A name without one is matched to a person as the change comes in. */
const people: v.OptionalSchema<v.GenericSchema<Seating>, undefined> = v.optional(
  v.array(v.nullable(whole)),
);
const game = { record: v.pipe(v.unknown(), checked(checkGame)), people };
/** A change that is sent twice under one id counts once. */
const change = v.optional(id);
/** `seen` is the person's `changes` as the sender saw them. */
const toPerson = { change, person: whole, seen: v.optional(whole) };
/** The changes of one batch, such as an import, can be undone together. */
const signed = { by: v.nullish(whole), batch: v.optional(id) };
/** `seen` is the version that the change was made on: its id, or how many there were. */
const toResult = { change, ...signed, result: v.union([whole, id]), seen: v.union([whole, id]) };

/** The fields of each change. They are stored, so they can only be added to. */
export const CHANGE_FIELDS = {
  /** With `areNew`, a name that is taken is refused, and does not mean its holder. */
  joined: { names: v.array(name), people, areNew: v.optional(v.boolean()), batch: signed.batch },
  renamed: { ...toPerson, name },
  merged: { ...toPerson, into: whole },
  removed: toPerson,
  readmitted: toPerson,
  erased: toPerson,
  entered: { change, id, playedAt, ...game, ...signed },
  corrected: { ...toResult, playedAt: v.optional(playedAt), ...game },
  withdrawn: toResult,
  restored: { ...toResult, to: whole },
  undone: { change, ...signed, batch: id },
};

export type ChangeType = keyof typeof CHANGE_FIELDS;

/** When a change was asked for, and with which key. */
export interface Stamp {
  readonly at: string;
  readonly role?: Role;
}

/** What each set of fields is once it has been checked. */
export type Parsed<All extends Record<string, v.ObjectEntries>> = {
  [Type in keyof All]: v.InferOutput<v.ObjectSchema<All[Type], undefined>>;
};

type Fields<Type extends ChangeType> = Parsed<typeof CHANGE_FIELDS>[Type] &
  (Type extends "entered" ? { ownSeat?: number } : unknown);

/** A change as its author makes it. */
export type Change<Type extends ChangeType = ChangeType> = {
  [T in Type]: { type: T } & Fields<T>;
}[Type];

/** A change that has been accepted. It names each person by id, and has a summary for its record. */
export type Settled<Type extends ChangeType = ChangeType> = {
  [T in Type]: Omit<Change<T>, "record" | "people"> &
    Stamp &
    (T extends "joined" ? { people: readonly PersonId[] } : unknown) &
    (T extends "entered" | "corrected" ? { people: Seating; summary: Summary } : unknown);
}[Type];

/** What a review adds to a game's figures. */
export interface Judgement {
  /** Null, with no seats, if the game took too long to judge. */
  readonly unit: Unit | null;
  readonly exact: boolean;
  readonly seats: readonly { readonly decisions: number; readonly cost: number }[];
}

/** What reviews found. It can be worked out again, so it is not exported. */
export interface Judged {
  readonly type: "judged";
  readonly games: readonly (Judgement & { readonly position: number })[];
}

/** For each type of change: whether it may happen now, and what it does. */
export type ChangeHandlers<Type extends ChangeType> = {
  [T in Type]: {
    /** Null if it has been met already. It leaves the ledger as it is. */
    settle(ledger: Ledger, change: Change<T> & Stamp): Verdict<Settled<T> | null>;
    apply(ledger: Ledger, change: Settled<T>): void;
  };
};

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
