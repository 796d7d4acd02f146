import { type RawBuilder, sql } from "kysely";
import type { PushSubscription, VapidKeys } from "web-push";
import { type Connection, inTransaction } from "../log/sql-logs.js";
import { decoded, type Text, textColumn } from "../log/text-column.js";

export interface Subscription extends PushSubscription {
  readonly language: string;
  /** By which the server names itself to the push service. */
  readonly site: string;
}

/** One wait of a table for one player. */
export interface SeatWait {
  readonly code: string;
  readonly member: number;
  /** The digest of the seat's token. */
  readonly key: string;
  readonly wait: string;
  readonly position: number;
}

export class PushStore {
  readonly #on: Connection;

  constructor(on: Connection) {
    this.#on = on;
  }

  /** Of several processes that make keys at once, all get those of the first. */
  async keys(make: () => VapidKeys): Promise<VapidKeys> {
    const [keys] = await this.#read<VapidKeys>("pair", sql`box_push_keys`);
    if (keys) return keys;
    await sql`insert into box_push_keys (id, pair) values (1, ${JSON.stringify(make())})
      on conflict do nothing`.execute(this.#on.db);
    return this.keys(make);
  }

  /** A device has one subscription, and a browser that has a new profile leaves its old one. */
  subscribe(device: string, subscription: Subscription): Promise<void> {
    const { endpoint } = subscription;
    return inTransaction(this.#on, async ({ db }) => {
      await sql`delete from box_push_subscriptions
        where device = ${device} or endpoint = ${endpoint}`.execute(db);
      await sql`insert into box_push_subscriptions (device, endpoint, subscription)
        values (${device}, ${endpoint}, ${JSON.stringify(subscription)})
        on conflict do nothing`.execute(db);
    });
  }

  async unsubscribe(device: string): Promise<void> {
    await sql`delete from box_push_subscriptions where device = ${device}`.execute(this.#on.db);
  }

  async drop(endpoint: string): Promise<void> {
    await sql`delete from box_push_subscriptions where endpoint = ${endpoint}`.execute(this.#on.db);
  }

  subscriptionsOf({ code, key }: SeatWait): Promise<Subscription[]> {
    return this.#read(
      "subscription",
      sql`box_profile_seats seat
        join box_profile_keys own on own.profile = seat.profile
        join box_push_subscriptions push on push.device = own.id
        where seat.code = ${code} and seat.digest = ${key}`,
    );
  }

  /** True only once for a wait, and never for one that a lagging process still believes in. */
  async claim({ code, member, wait, position }: SeatWait): Promise<boolean> {
    const { rows } = await sql`
      insert into box_push_sent (code, member, wait, position)
      values (${code}, ${member}, ${wait}, ${position})
      on conflict (code, member) do update set wait = excluded.wait, position = excluded.position
      where box_push_sent.wait <> excluded.wait and box_push_sent.position < excluded.position
      returning 1`.execute(this.#on.db);
    return rows.length > 0;
  }

  async #read<T>(column: string, from: RawBuilder<unknown>): Promise<T[]> {
    const { rows } = await sql<{ json: Text }>`
      select ${textColumn(this.#on.dialect, column)} as json from ${from}`.execute(this.#on.db);
    return rows.map(({ json }) => JSON.parse(decoded(json)));
  }
}
