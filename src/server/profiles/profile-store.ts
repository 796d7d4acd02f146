// The database holds no key. Each of a profile's keys opens a sealed copy of its secret, and that opens its groups.
import { randomUUID } from "node:crypto";
import { type RawBuilder, sql } from "kysely";
import { KEEP_YEARS } from "../../group/limits.js";
import { type Holdings, PROFILE_LIMITS, type ProfileView } from "../../profile/api.js";
import { digestOf } from "../../record/digest.js";
import { newCode } from "../../table/codes.js";
import { newKey } from "../groups/keys.js";
import { DAY_MS } from "../hourly.js";
import { MOST_MERGES } from "../limits.js";
import { type Connection, inTransaction } from "../log/sql-logs.js";
import { secureRandom } from "../random.js";
import { keyOfCode, seal, unsealed } from "../seal.js";
import { HistoryStore, mergeHistories } from "./history-store.js";
import { KeptGroups } from "./kept-groups.js";
import { ProfileRefusal } from "./refusals.js";
import { among, IDS_A_QUERY, select } from "./rows.js";
import { SeatStore } from "./seat-store.js";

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

const CODE_MS = PROFILE_LIMITS.codeMinutes * 60_000;
const KEEP_MS = (KEEP_YEARS * 366 + 1) * DAY_MS;

const dateOf = (time: string): string => new Date(Number(time)).toISOString();

/** Any method rejects while the database is away, or with a `ProfileRefusal`. */
export class ProfileStore {
  readonly histories: HistoryStore;
  readonly seats: SeatStore;
  readonly #on: Connection;

  constructor(on: Connection) {
    this.#on = on;
    this.seats = new SeatStore(on);
    this.histories = new HistoryStore(on);
  }

  async find(key: string, kind: Kind = "device"): Promise<Profile | null> {
    const [row] = await select(
      this.#on,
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
    const seats = await this.seats.of(profile);
    const keys = await select(
      this.#on,
      ["id", "kind", "name", "added", "used"],
      sql`box_profile_keys k where profile = ${id} order by k.added`,
    );
    const recovery = keys.filter(({ kind }) => kind === "recovery").at(-1);
    const devices = keys
      .filter(({ kind }) => kind === "device")
      .map(({ id, name, added, used }) => {
        return { id, name, added: dateOf(added), used: dateOf(used), isThis: id === device };
      });
    const held = await new KeptGroups(this.#on, profile).read();
    return { id, seats, ...held, devices, recovery: recovery ? dateOf(recovery.added) : null };
  }

  async keep(profile: Profile, holdings: Holdings): Promise<void> {
    await this.#inTransaction([profile], (own) => own.#keep(profile, holdings));
  }

  dropGroup(profile: Profile, group: string): Promise<void> {
    return this.#inTransaction([profile], (own) => new KeptGroups(own.#on, profile).drop(group));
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
    return (
      (await among(this.#on, "digest", [digestOf(key)], sql`box_signed_out where true`)).size > 0
    );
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

  /** Those of these devices that are still signed in. */
  signedIn(devices: readonly string[]): Promise<Set<string>> {
    return among(this.#on, "id", devices, sql`box_profile_keys where kind = 'device'`);
  }

  async #run(query: RawBuilder<unknown>): Promise<void> {
    await query.execute(this.#on.db);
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
        const [key] = await select(
          own.#on,
          ["profile"],
          sql`box_profile_keys where id = ${device}`,
        );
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
    await new KeptGroups(this.#on, into).join(await new KeptGroups(this.#on, from).read());
    await this.#run(sql`update box_profile_keys
      set sealed = sealed || ${`,${seal(into.secret, from.secret)}`} where profile = ${from.id}`);
    const keys = await select(
      this.#on,
      ["sealed"],
      sql`box_profile_keys where profile in (${from.id}, ${into.id})`,
    );
    if (
      keys.length > MOST_MERGES ||
      keys.some(({ sealed }) => sealed.split(",").length > MOST_MERGES)
    )
      throw new ProfileRefusal("too-many-devices", `and comes of at most ${MOST_MERGES} merges`);
    // A device keeps its id. What is not moved is deleted with the profile.
    for (const table of ["box_profile_keys", "box_profile_seats", "box_merged_profiles"])
      await this.#run(
        sql`update ${sql.table(table)} set profile = ${into.id} where profile = ${from.id}`,
      );
    await this.#run(
      sql`insert into box_merged_profiles (profile, former) values (${into.id}, ${from.id})`,
    );
    await mergeHistories(this.#on, from.id, into.id);
    await this.#run(sql`delete from box_profiles where id = ${from.id}`);
  }

  /** Says whether any of it was real. */
  async #keep(profile: Profile, { seats, groups }: Holdings): Promise<boolean> {
    const kept = await this.seats.keep(profile, seats);
    return kept + (await new KeptGroups(this.#on, profile).keep(groups)) > 0;
  }
}
