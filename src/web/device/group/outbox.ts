// Results wait here until the server has acknowledged them. Their ids make sending twice harmless.

import { type Signal, signal } from "@preact/signals";
import { array, boolean, nullable, object, optional, string } from "valibot";
import type { HeatSlot } from "../../../group/api.js";
import type { PersonId } from "../../../ledger/ledger.js";
import type { GameRecord } from "../../../record/record.js";
import { nameKey } from "../../../rules/players.js";
import { randomId } from "../random.js";
import { heatSchema, recordSchema } from "../storage/schemas.js";
import type { Stored } from "../storage/stored.js";
import { stored } from "../storage/stored.js";
import { isRefusal, request } from "./client.js";
import { type Membership, membershipOf } from "./memberships.js";

export interface Outgoing {
  readonly group: string;
  readonly id: string;
  readonly playedAt: string;
  /** Null withdraws the result. */
  readonly record: GameRecord | null;
  readonly heat?: HeatSlot;
  /** Whether it takes the place of a result that the server may have under this id. */
  readonly revises?: boolean;
}

/** `stamp` tells an entry from a later correction of it, in every tab. */
export type Waiting = Outgoing & { readonly stamp: string };

const RETRY_MS = 15_000;

const schema = object({
  stamp: string(),
  group: string(),
  id: string(),
  playedAt: string(),
  record: nullable(recordSchema),
  heat: optional(heatSchema),
  revises: optional(boolean()),
});

const outbox: Stored<readonly Waiting[]> = stored<readonly Waiting[]>(
  "group-outbox",
  array(schema),
  () => [],
);

/** Why the server would not take an entry, by stamp. It is sent again when asked, or at the next visit. */
export const refusals: Signal<Readonly<Record<string, string>>> = signal({});

export function waitingFor(group: string): Waiting[] {
  return outbox.value.filter((entry) => entry.group === group);
}

export function discard({ stamp }: Waiting): void {
  outbox.update((all) => all.filter((other) => other.stamp !== stamp));
}

/** Equal for records of one game between the same people. */
export function gameIn({ players, actions }: GameRecord): string {
  return JSON.stringify([players.map(({ name }) => nameKey(name)), actions]);
}

async function revise(
  key: string,
  result: number,
  record: GameRecord | null,
  by?: PersonId,
): Promise<void> {
  const held = await request(key, "GET api/group/results/:result", { result });
  const seen = held.changes.length;
  const { withdrawn } = held.changes[seen - 1];
  if (record && (withdrawn || gameIn(record) !== gameIn(held.record))) {
    await request(key, "PUT api/group/results/:result", { result, body: { seen, by, record } });
  } else if (!record && !withdrawn) {
    await request(key, "POST api/group/results/:result/withdraw", { result, body: { seen, by } });
  }
}

async function deliver(
  { id, playedAt, record, heat, revises }: Waiting,
  { key, person }: Membership,
): Promise<void> {
  const by = person ?? undefined;
  const found = revises ? await request(key, "GET api/group/results", { query: { id } }) : null;
  const earlier = found?.results[0];
  if (earlier) await revise(key, earlier.number, record, by);
  else if (record) {
    await request(key, "POST api/group/results", { body: { id, playedAt, record, heat, by } });
  }
}

let sending = Promise.resolve();
let retry: ReturnType<typeof setTimeout> | undefined;

async function sendAll(): Promise<void> {
  clearTimeout(retry);
  const outOfReach = new Set<string>();
  for (const entry of outbox.peek()) {
    const membership = membershipOf(entry.group);
    if (!membership || outOfReach.has(entry.group) || entry.stamp in refusals.peek()) continue;
    try {
      await deliver(entry, membership);
      discard(entry);
    } catch (error) {
      if (isRefusal(error, "unavailable")) outOfReach.add(entry.group);
      else refusals.value = { ...refusals.peek(), [entry.stamp]: (error as Error).message };
    }
  }
  if (outOfReach.size > 0) retry = setTimeout(sendWaiting, RETRY_MS);
}

/** Sends what waits, in order. A group that is out of reach holds up only its own results. */
export function sendWaiting(): Promise<void> {
  sending = sending.then(sendAll);
  return sending;
}

export function sendRefusedAgain(): Promise<void> {
  refusals.value = {};
  return sendWaiting();
}

addEventListener("online", sendWaiting);

/** Keeps results on the device at once, then sends them. Gives those that are still waiting. */
export async function sendResults(results: readonly Outgoing[]): Promise<Waiting[]> {
  const isSame = (one: Outgoing, other: Outgoing): boolean =>
    one.group === other.group && one.id === other.id;
  const entries = results.map((result) => {
    // A game that was corrected before it could be sent keeps its time.
    const { playedAt } = outbox.peek().find((entry) => isSame(entry, result)) ?? result;
    return { ...result, playedAt, stamp: randomId() };
  });
  outbox.update((all) => [
    ...all.filter((old) => !entries.some((entry) => isSame(entry, old))),
    ...entries,
  ]);
  await sendWaiting();
  return entries.filter(({ stamp }) => outbox.peek().some((entry) => entry.stamp === stamp));
}
