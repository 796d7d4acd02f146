import { type RawBuilder, sql } from "kysely";
import type { PushSubscription, VapidKeys } from "web-push";
import { type Connection, inTransaction } from "../log/sql-logs.js";
import { decoded, type Text, textColumn } from "../log/text-column.js";
import { select } from "../profiles/rows.js";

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

const SUBSCRIBED = sql`box_profile_seats seat
  join box_profile_keys own on own.profile = seat.profile
  join box_push_subscriptions push on push.device = own.id`;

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
      sql`${SUBSCRIBED} where seat.code = ${code} and seat.digest = ${key}`,
    );
  }

  /** The tables that have changed since a time, and seat someone who has asked to be told. */
  async tablesSince(time: number): Promise<string[]> {
    const tables = sql`(select distinct seat.code from ${SUBSCRIBED}) t where ${time} < (
      select time from box_entries e where e.code = t.code order by position desc limit 1)`;
    return (await select(this.#on, ["code"], tables)).map(({ code }) => code);
  }

  /** Whether nobody need be told of a wait any more, as when a lagging process still believes in it. */
  async isSettled({ code, member, wait, position }: SeatWait): Promise<boolean> {
    const { rows } = await sql`
      select 1 from box_push_sent where code = ${code} and member = ${member}
      and case when wait = ${wait} then due is null else position >= ${position} end`.execute(
      this.#on.db,
    );
    return rows.length > 0;
  }

  /** Keeps other tries off a wait until a time, and gives those who were told. Null if none is due. */
  async claim({ code, member, wait, position }: SeatWait, until: number): Promise<string[] | null> {
    const { rows } = await sql<{ told: Text }>`
      insert into box_push_sent as sent (code, member, wait, position, told, due)
      values (${code}, ${member}, ${wait}, ${position}, '[]', ${until})
      on conflict (code, member) do update
      set wait = excluded.wait, position = excluded.position, due = excluded.due,
        told = case when sent.wait = excluded.wait then sent.told else excluded.told end
      where case when sent.wait = excluded.wait then sent.due <= ${Date.now()}
        else sent.position < excluded.position end
      returning ${textColumn(this.#on.dialect, "told")} as told`.execute(this.#on.db);
    return rows[0] ? JSON.parse(decoded(rows[0].told)) : null;
  }

  /** Ends a try, with the time of the next. */
  async postpone({ code, member, wait }: SeatWait, told: string[], due: number): Promise<void> {
    await sql`update box_push_sent set told = ${JSON.stringify(told)}, due = ${due}
      where code = ${code} and member = ${member} and wait = ${wait} and due is not null`.execute(
      this.#on.db,
    );
  }

  async settle({ code, member, wait, position }: SeatWait): Promise<void> {
    await sql`
      insert into box_push_sent as sent (code, member, wait, position, told)
      values (${code}, ${member}, ${wait}, ${position}, '[]')
      on conflict (code, member) do update
      set wait = excluded.wait, position = excluded.position, told = excluded.told, due = null
      where sent.wait = excluded.wait or sent.position < excluded.position`.execute(this.#on.db);
  }

  async #read<T>(column: string, from: RawBuilder<unknown>): Promise<T[]> {
    return (await select(this.#on, [column], from)).map((row) => JSON.parse(row[column]));
  }
}
