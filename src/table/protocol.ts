import * as v from "valibot";
import { MOST_COLUMNS } from "../rules/box/turn-rules.js";
import { BOT_LEVELS } from "../rules/players.js";
import { ok } from "../rules/result.js";
import { isObject } from "../rules/unchecked.js";
import { MOVE_CODE_LENGTH, tidyCode } from "./codes.js";
import type { LoggedEvent } from "./events.js";
import { secretSchema as secret } from "./proof.js";
import { type Refusal, refuse, type Verdict } from "./refusals.js";
import type { Table } from "./state.js";
import { PROTOCOL, REACTIONS, type Reaction } from "./wire.js";

const between = (min: number, max: number) =>
  v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));

const whole = between(0, Number.MAX_SAFE_INTEGER);
const code = v.pipe(v.string(), v.maxLength(40), v.transform(tidyCode));
const tiles = v.pipe(v.array(v.number()), v.maxLength(2 * MOST_COLUMNS));
const settings = {
  rules: v.optional(v.unknown(), {}),
  turnSeconds: v.nullish(between(1, 3600), null),
};
const group = { group: v.optional(v.pipe(v.string(), v.uuid())), groupKey: v.optional(v.string()) };
const invitation = { invitationKey: v.nullish(v.string()) };
const sitter = { name: v.string(), person: v.optional(whole) };
const greeting = { protocol: v.literal(PROTOCOL), token: secret };

function message<const Type extends string, Fields extends v.ObjectEntries>(
  type: Type,
  fields: Fields,
) {
  return v.object({ type: v.literal(type), id: v.optional(whole), ...fields });
}

const messageSchema = v.variant("type", [
  message("create", { ...greeting, ...sitter, ...group, ...invitation, ...settings }),
  message("join", { ...greeting, table: code }),
  message("ping", { hidden: v.optional(v.boolean(), false) }),
  message("react", { reaction: v.picklist(REACTIONS) }),
  message("sit", { at: whole, ...sitter }),
  message("leave", { at: whole }),
  message("offer-seat", {
    at: whole,
    code: v.pipe(code, v.minLength(MOVE_CODE_LENGTH)),
    member: v.optional(whole),
  }),
  message("claim-seat", { at: whole, code }),
  message("set-up", { at: whole, ...settings }),
  message("add-computer", { at: whole, level: v.picklist(BOT_LEVELS) }),
  message("remove", { at: whole, member: whole }),
  message("hand-over", { at: whole, member: whole }),
  message("take-over", { at: whole }),
  message("stand-in", { at: whole }),
  message("start", { at: whole }),
  message("stop", { at: whole, cannotReveal: v.optional(v.boolean()) }),
  message("commit", { at: whole, commitment: secret }),
  message("reveal", { at: whole, contribution: secret }),
  message("roll", { at: whole, dice: v.picklist([1, 2]) }),
  message("pick", { at: whole, tiles }),
  message("shut", { at: whole, tiles }),
  message("take-back", { at: whole }),
]);

export type ClientMessage = v.InferOutput<typeof messageSchema>;

export type MessageOf<Type extends ClientMessage["type"]> = Extract<ClientMessage, { type: Type }>;

/** A message that asks for a change at the table. `at` is the position that it answers. */
export type Request = Extract<ClientMessage, { at: number }>;

/** Who is at the table now. It passes, so it is no part of the log. */
export interface Presence {
  readonly connected: readonly number[];
  readonly watchers: number;
}

export type ServerMessage =
  | { type: "welcome"; now: number; servedSince: number; site: string | null }
  | { type: "table"; table: Table }
  | { type: "you"; member: number | null }
  | ({ type: "event" } & LoggedEvent)
  | ({ type: "presence" } & Presence)
  | { type: "reaction"; member: number; reaction: Reaction }
  | { type: "done"; id?: number; position: number }
  | ({ type: "refused"; id?: number; message: string } & Refusal)
  | { type: "pong" };

/** Checks a message's text. Its `id` is given apart, so that even a refusal can quote it. */
export function parseMessage(text: string): { id?: number; message: Verdict<ClientMessage> } {
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch {
    return { message: refuse("bad-message", "it is not JSON") };
  }
  if (!isObject(json)) return { message: refuse("bad-message", "it is not a JSON object") };
  const id = v.is(whole, json.id) ? json.id : undefined;
  if (typeof json.protocol === "number" && json.protocol !== PROTOCOL) {
    return { id, message: refuse("wrong-protocol", `the server speaks version ${PROTOCOL}`) };
  }
  const parsed = v.safeParse(messageSchema, json, { abortEarly: true });
  if (parsed.success) return { id, message: ok(parsed.output) };
  const field = v.getDotPath(parsed.issues[0])?.slice(0, 40);
  return { id, message: refuse("bad-message", `"${field}" is missing, unknown or malformed`) };
}
