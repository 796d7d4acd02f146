// The database holds no key. Each of a profile's keys opens a sealed copy of its secret, and that opens its groups.
import { randomUUID } from "node:crypto";
import { type RawBuilder, sql } from "kysely";
import { KEEP_YEARS } from "../../group/limits.js";
import {
  type Holdings,
  type KeptGroup,
  PROFILE_LIMITS,
  type ProfileView,
} from "../../profile/api.js";
import { digestOf } from "../../record/digest.js";
import { newCode, tidyCode } from "../../table/codes.js";
import { newKey } from "../groups/keys.js";
import { DAY_MS } from "../hourly.js";
import { MOST_MERGES } from "../limits.js";
import { type Connection, inTransaction } from "../log/sql-logs.js";
import { decoded, type Text, textColumn } from "../log/text-column.js";
import { secureRandom } from "../random.js";
import { keyOfCode, seal, unsealed } from "../seal.js";
import { GroupStore } from "../store/group-store.js";
import { HistoryStore } from "./history-store.js";
import { MOVES } from "./merge.js";
import { ProfileRefusal } from "./refusals.js";

/** A profile, as one of its keys opens it. */
export interface Profile {
  readonly id: string;
  /** The id of that key, in `box_profile_keys`. */
  readonly device: string;
  readonly secret: string;
  /** When the key was last used, to a day. */
  readonly used: number;
}

type Kind = "device" | "recovery" | "code";

type Offered = Omit<KeptGroup, "person"> & { person?: KeptGroup["person"] };

type Memberships = Pick<ProfileView, "groups" | "forgotten">;

const CODE_MS = PROFILE_LIMITS.codeMinutes * 60_000;
const KEEP_MS = (KEEP_YEARS * 366 + 1) * DAY_MS;
const IDS_A_QUERY = 500;

const dateOf = (time: string): string => new Date(Number(time)).toISOString();

/** Any method rejects while the database is away, or with a `ProfileRefusal`. */
export class ProfileStore {
  readonly histories: HistoryStore;
  readonly #on: Connection;

  constructor(on: Connection) {
    this.#on = on;
    this.histories = new HistoryStore(on);
  }

  async find(key: string, kind: Kind = "device"): Promise<Profile | null> {
    const [row] = await this.#select(
      ["id", "profile", "sealed", "used"],
      sql`box_profile_keys where digest = ${digestOf(key)} and kind = ${kind}`,
    );
    if (!row) return null;
    // Each merge adds a link: the new secret, sealed under the one before.
    const secret = row.sealed.split(",").reduce((opener, link) => unsealed(link, opener), key);
    return { id: row.profile, device: row.id, secret, used: Number(row.used) };
  }

  async touch({ id, device }: Profile): Promise<void> {
    await this.#run(sql`update box_profiles set used = ${Date.now()} where id = ${id}`);
    await this.#run(sql`update box_profile_keys set used = ${Date.now()} where id = ${device}`);
  }

  /** Gives the key of its first device. Unless it `isInvited`, it must have a seat or a group. */
  create(name: string, holdings: Holdings, isInvited: boolean): Promise<string> {
    return this.#inTransaction([], async (own) => {
      const [id, secret, key] = [randomUUID(), newKey(), newKey()];
      await own.#run(sql`insert into box_profiles (id, memberships, used)
        values (${id}, ${seal('{"groups":[],"forgotten":[]}', secret)}, ${Date.now()})`);
      const profile = await own.#addKey({ id, secret }, "device", key, name);
      if (!(await own.#keep(profile, holdings)) && !isInvited)
        throw new ProfileRefusal("not-invited");
      return key;
    });
  }

  async view(profile: Profile): Promise<Omit<ProfileView, "site">> {
    const { id, device } = profile;
    const seats = await this.#select(
      ["code"],
      sql`box_profile_seats where profile = ${id}
        group by box_profile_seats.code order by max(added) desc`,
    );
    const keys = await this.#select(
      ["id", "kind", "name", "added", "used"],
      sql`box_profile_keys k where profile = ${id} order by k.added`,
    );
    const recovery = keys.filter(({ kind }) => kind === "recovery").at(-1);
    const devices = keys
      .filter(({ kind }) => kind === "device")
      .map(({ id, name, added, used }) => {
        return { id, name, added: dateOf(added), used: dateOf(used), isThis: id === device };
      });
    const held = await this.#memberships(profile);
    return { id, seats, ...held, devices, recovery: recovery ? dateOf(recovery.added) : null };
  }

  async keep(profile: Profile, holdings: Holdings): Promise<void> {
    await this.#inTransaction([profile], (own) => own.#keep(profile, holdings));
  }

  async dropSeat({ id }: Profile, code: string): Promise<void> {
    await this.#run(
      sql`update box_profile_seats set profile = null where profile = ${id} and code = ${code}`,
    );
  }

  dropGroup(profile: Profile, group: string): Promise<void> {
    return this.#inTransaction([profile], async (own) => {
      const { groups, forgotten } = await own.#memberships(profile);
      const others = groups.filter(({ id }) => id !== group);
      if (others.length < groups.length)
        await own.#setMemberships(profile, { groups: others, forgotten: [group, ...forgotten] });
    });
  }

  async newCode(profile: Profile): Promise<{ code: string; expires: string }> {
    const code = newCode(PROFILE_LIMITS.codeLength, secureRandom);
    const { used } = await this.#replaceKey(profile, "code", await keyOfCode(code));
    return { code, expires: new Date(used + CODE_MS).toISOString() };
  }

  async newRecoveryKey(profile: Profile): Promise<string> {
    const key = newKey();
    await this.#replaceKey(profile, "recovery", key);
    return key;
  }

  async findByCode(code: string): Promise<Profile | null> {
    const found = await this.find(await keyOfCode(code), "code");
    return found && Date.now() - found.used < CODE_MS ? found : null;
  }

  /** Adds a device to the profile that a code or a recovery key opened. Gives its key, unless it has one. */
  join(into: Profile, from: Profile | null, name: string): Promise<string | null> {
    return this.#inTransaction(from ? [into, from] : [into], async (own) => {
      // Scanning one's own code must not use it up.
      if (from?.id === into.id) return null;
      await own.#run(sql`delete from box_profile_keys
        where kind = 'code' and (id = ${into.device} or profile = ${from?.id ?? ""})`);
      const key = newKey();
      await (from ? own.#merge(from, into) : own.#addKey(into, "device", key, name));
      if ((await own.view(into)).devices.length > PROFILE_LIMITS.devices)
        throw new ProfileRefusal("too-many-devices");
      return from ? null : key;
    });
  }

  /** An open code goes too, since that device may have made it. */
  signOut(profile: Profile, device: string): Promise<void> {
    return this.#inTransaction([profile], async (own) => {
      await own.#noteSignedOut(sql`profile = ${profile.id} and id = ${device}`);
      await own.#run(sql`delete from box_profile_keys
        where profile = ${profile.id} and (id = ${device} or kind = 'code')`);
    });
  }

  remove(profile: Profile): Promise<void> {
    return this.#inTransaction([profile], async (own) => {
      await own.#noteSignedOut(sql`profile = ${profile.id}`);
      await own.#run(sql`delete from box_profiles where id = ${profile.id}`);
    });
  }

  /** Whether someone signed this key's device out, or deleted its profile. */
  async isSignedOut(key: string): Promise<boolean> {
    return (await this.#among("digest", [digestOf(key)], sql`box_signed_out where true`)).size > 0;
  }

  async #noteSignedOut(keys: RawBuilder<unknown>): Promise<void> {
    await this.#run(sql`insert into box_signed_out (digest, ended)
      select digest, ${sql.lit(Date.now())} from box_profile_keys where kind = 'device' and ${keys}`);
  }

  async expire(now: number): Promise<void> {
    await this.#run(sql`delete from box_signed_out where ended < ${now - KEEP_MS}`);
    await this.#run(
      sql`delete from box_profile_keys where kind = 'code' and used < ${now - CODE_MS}`,
    );
    await this.#run(sql`delete from box_profiles where id in (
      select id from box_profiles where used < ${now - KEEP_MS} limit ${sql.lit(IDS_A_QUERY)})`);
  }

  /** The token digests that a caller may act as at a table, the likeliest first. None, if its token is shut out. */
  async keysAt(code: string, sent: string, profile: Profile | null): Promise<string[]> {
    const rows = await this.#select(
      ["digest", "profile", "device"],
      sql`box_profile_seats where code = ${code} and (digest = ${sent} or profile = ${profile?.id ?? ""})
        order by added desc`,
    );
    const own = rows.filter((row) => row.profile === profile?.id);
    // Two who played each other and then merged their profiles each keep their seat.
    own.sort((a, b) => Number(b.device === profile?.device) - Number(a.device === profile?.device));
    const isShutOut = rows.some(({ digest, device }) => digest === sent && !device);
    return [...own.map(({ digest }) => digest), ...(isShutOut ? [] : [sent])];
  }

  /** Those of these devices that are still signed in. */
  signedIn(devices: readonly string[]): Promise<Set<string>> {
    return this.#among("id", devices, sql`box_profile_keys where kind = 'device'`);
  }

  /** Those of these token digests that were handed over by a device that is signed out. */
  shutOut(digests: readonly string[]): Promise<Set<string>> {
    return this.#among("digest", digests, sql`box_profile_seats where device is null`);
  }

  async #among(column: string, all: readonly string[], rows: RawBuilder<unknown>) {
    const found = new Set<string>();
    for (let at = 0; at < all.length; at += IDS_A_QUERY) {
      const some = sql`${rows} and ${sql.ref(column)} in (${sql.join(all.slice(at, at + IDS_A_QUERY))})`;
      for (const row of await this.#select([column], some)) found.add(row[column]);
    }
    return found;
  }

  async #run(query: RawBuilder<unknown>): Promise<unknown[]> {
    return (await query.execute(this.#on.db)).rows;
  }

  /** Every value comes as text, and null as an empty one. */
  async #select<Column extends string>(columns: Column[], from: RawBuilder<unknown>) {
    const list = columns.map(
      (name) => sql`${textColumn(this.#on.dialect, name)} as ${sql.ref(name)}`,
    );
    const rows = await this.#run(sql`select ${sql.join(list)} from ${from}`);
    return (rows as Record<Column, Text | null>[]).map(
      (row) =>
        Object.fromEntries(columns.map((name) => [name, decoded(row[name] ?? "")])) as Record<
          Column,
          string
        >,
    );
  }

  /** Locks the profiles, always in the same order, and checks that their keys still open them. */
  #inTransaction<T>(profiles: Profile[], work: (own: ProfileStore) => Promise<T>): Promise<T> {
    return inTransaction(this.#on, async (transaction) => {
      const own = new ProfileStore(transaction);
      // Unlike an update, this also holds back a new row that names the profile, which a merge would lose.
      const lock = sql.raw(transaction.dialect === "postgres" ? "for update" : "");
      for (const id of profiles.map(({ id }) => id).sort()) {
        await own.#run(sql`select 1 from box_profiles where id = ${id} ${lock}`);
        await own.#run(sql`update box_profiles set used = ${Date.now()} where id = ${id}`);
      }
      for (const { id, device } of profiles) {
        const [key] = await own.#select(["profile"], sql`box_profile_keys where id = ${device}`);
        // Asking again finds the profile that it was merged into.
        if (key?.profile !== id) throw new ProfileRefusal(key ? "unavailable" : "no-profile");
      }
      return work(own);
    });
  }

  async #addKey(
    { id, secret }: Pick<Profile, "id" | "secret">,
    kind: Kind,
    key: string,
    name = "",
  ) {
    const [device, used] = [randomUUID(), Date.now()];
    await this.#run(sql`insert into box_profile_keys (id, profile, kind, digest, sealed, name, added, used)
      values (${sql.join([device, id, kind, digestOf(key), seal(secret, key), name, used, used])})`);
    return { id, device, secret, used };
  }

  #replaceKey(profile: Profile, kind: Kind, key: string): Promise<Profile> {
    return this.#inTransaction([profile], async (own) => {
      await own.#run(
        sql`delete from box_profile_keys where profile = ${profile.id} and kind = ${kind}`,
      );
      return own.#addKey(profile, kind, key);
    });
  }

  async #merge(from: Profile, into: Profile): Promise<void> {
    const theirs = await this.#memberships(from);
    await this.#addGroups(
      into,
      theirs.groups.map((group) => ({ ...group, person: group.person ?? undefined })),
      theirs.forgotten,
    );
    await this.#run(sql`update box_profile_keys
      set sealed = sealed || ${`,${seal(into.secret, from.secret)}`} where profile = ${from.id}`);
    const keys = await this.#select(
      ["sealed"],
      sql`box_profile_keys where profile in (${from.id}, ${into.id})`,
    );
    if (
      keys.length > MOST_MERGES ||
      keys.some(({ sealed }) => sealed.split(",").length > MOST_MERGES)
    )
      throw new ProfileRefusal("too-many-devices", `and comes of at most ${MOST_MERGES} merges`);
    for (const move of MOVES) await move(this.#on, from.id, into.id);
    await this.#run(sql`delete from box_profiles where id = ${from.id}`);
  }

  /** Says whether any of it was real. */
  async #keep(profile: Profile, { seats = [], groups = [] }: Holdings): Promise<boolean> {
    let kept = 0;
    for (const seat of seats) {
      const [code, digest] = [tidyCode(seat.code), digestOf(seat.token)];
      // Only a token that has sat there, so that handing over tells nobody which codes exist.
      const rows = await this.#run(sql`
        insert into box_profile_seats (code, digest, profile, device, added)
        select code, secret, ${profile.id}, ${profile.device}, time from box_entries
        where code = ${code} and secret = ${digest} limit 1
        on conflict (digest, code) do update set profile = excluded.profile, device = excluded.device
        where box_profile_seats.device is not null returning 1`);
      kept += rows.length;
    }
    const working: Offered[] = [];
    for (const { key, person } of groups) {
      const access = await new GroupStore(this.#on).find(digestOf(key));
      if (access && access.role !== "watch")
        working.push({ id: access.id, key, role: access.role, person });
    }
    if (working.length > 0) await this.#addGroups(profile, working);
    return kept + working.length > 0;
  }

  async #memberships({ id, secret }: Profile): Promise<Memberships> {
    const [row] = await this.#select(["memberships"], sql`box_profiles where id = ${id}`);
    if (!row) throw new ProfileRefusal("unavailable");
    return JSON.parse(unsealed(row.memberships, secret));
  }

  async #setMemberships(
    { id, secret }: Profile,
    { groups, forgotten: all }: Memberships,
  ): Promise<void> {
    if (groups.length > PROFILE_LIMITS.groups) throw new ProfileRefusal("too-many-groups");
    const forgotten = all
      .filter((one) => !groups.some((group) => group.id === one))
      .slice(0, PROFILE_LIMITS.groups);
    const sealed = seal(JSON.stringify({ groups, forgotten }), secret);
    await this.#run(sql`update box_profiles set memberships = ${sealed} where id = ${id}`);
  }

  /** Of two keys to one group, it keeps the one that opens more. */
  async #addGroups(
    profile: Profile,
    offered: Offered[],
    alsoForgotten: string[] = [],
  ): Promise<void> {
    const worth = async ({ key }: Offered): Promise<number> =>
      ["member", "organiser"].indexOf(
        (await new GroupStore(this.#on).find(digestOf(key)))?.role ?? "",
      );
    let { groups, forgotten } = await this.#memberships(profile);
    for (const group of [...offered].reverse()) {
      const known = groups.find(({ id }) => id === group.id);
      const best = known && (await worth(known)) > (await worth(group)) ? known : group;
      const person = group.person === undefined ? (known?.person ?? null) : group.person;
      groups = [{ ...best, person }, ...groups.filter((other) => other !== known)];
    }
    await this.#setMemberships(profile, { groups, forgotten: [...forgotten, ...alsoForgotten] });
  }
}
