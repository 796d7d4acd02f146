import type { FastifyReply, FastifyRequest } from "fastify";
import type { GroupApi } from "../../group/api.js";
import { type Asked, type EventType, parseEvent } from "../../group/events.js";
import type { Role } from "../../ledger/ledger.js";
import type { Verdict } from "../../ledger/refusals.js";
import { ok } from "../../rules/result.js";
import { isObject } from "../../rules/unchecked.js";
import type { Caller } from "../http/callers.js";
import type { Access } from "../store/group-store.js";
import type { Groups } from "./groups.js";
import type { Answer, LongAnswer } from "./open-group.js";

/** A request whose key has been accepted. */
export interface Call {
  readonly groups: Groups;
  readonly access: Access;
  readonly caller: Caller;
  readonly request: FastifyRequest;
  readonly reply: FastifyReply;
  /** The numbers in the path. */
  readonly params: Record<string, number>;
  /** Unchecked. */
  readonly body: unknown;
}

export type KeyedRoute = Exclude<keyof GroupApi, `POST api/groups${string}`>;

/** A file is sent as a stream. */
type Sent<T> = T extends string ? NodeJS.ReadableStream : T;

/** For each route: the least role that may use it, and how it is answered. */
export type Routes<Route extends KeyedRoute> = {
  [R in Route]: [Role, (call: Call) => Promise<Verdict<Sent<GroupApi[R]["answer"]>>>];
};

export const NO_CONTENT: Verdict<undefined> = ok(undefined);

export function read<T>({ groups, access }: Call, answer: Answer<T>): Promise<Verdict<T>> {
  return groups.ask(access, null, answer);
}

export function readInSteps<T>(
  { groups, access }: Call,
  answer: LongAnswer<T>,
): Promise<Verdict<T>> {
  return groups.askInSteps(access, answer);
}

/** The event that a call asks for. `own` has the fields that are the server's to give. */
export function eventOf<Type extends EventType>(
  { access, body, params }: Call,
  type: Type,
  own: object = {},
): Verdict<Asked<Type>> {
  const stamp = { at: new Date().toISOString(), role: access.role };
  return parseEvent(type, stamp, { ...(isObject(body) ? body : {}), ...params, ...own });
}

export async function change<T>(
  call: Call,
  type: EventType,
  answer: Answer<T>,
): Promise<Verdict<T>> {
  const event = eventOf(call, type);
  return event.ok ? call.groups.ask(call.access, event.value, answer) : event;
}

/** A route that stores an event, and has nothing to say. */
export function storing(type: EventType): (call: Call) => Promise<Verdict<undefined>> {
  return (call) => change(call, type, () => NO_CONTENT);
}
