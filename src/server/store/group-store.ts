import { sql } from "kysely";
import { isExportable } from "../../group/damage.js";
import type { LogEntry } from "../../group/log.js";
import type { Erasure } from "../../ledger/erasure.js";
import type { Role } from "../../ledger/ledger.js";
import { type GameRecord, storedRecord } from "../../record/record.js";
import { DamagedLog, type Read } from "../log/log.js";
import { type Connection, inTransaction, SqlLogs } from "../log/sql-logs.js";
import { decoded, type Text, textColumn } from "../log/text-column.js";
import { deleteGroup } from "./group-admin.js";
import {
  type Appended,
  appendInSteps,
  type BegunErasure,
  beginErasure,
  GROUPS,
  type LockedGroup,
  lockedGroup,
} from "./group-log.js";
import { ScreenStore } from "./screen-store.js";

/** Of a row of `box_groups`. One without sealed keys is an import under way, or what is left of one. */
const IS_STAGED = sql`sealed = ''`;
/** The revision of a staged group that is being deleted. */
const DISCARDED = -1;
/** An import that has stored nothing for this long has ended, whichever process had it. */
const LEASE_MS = 300_000;

async function hasRoom({ db }: Connection, most: number): Promise<boolean> {
  const { rows } = await sql<{ founded: number | string }>`
    select count(*) as founded from box_groups where not ${IS_STAGED}`.execute(db);
  return Number(rows[0].founded) < most;
}

/** A digest of each key, and the others' keys sealed with the organiser's. */
export type StoredKeys = Record<Role | "sealed", string>;

/** What a key opens. */
export interface Access {
  readonly id: string;
  readonly role: Role;
  readonly revision: number;
  /** When the group was last used. */
  readonly used: number;
  readonly sealed: string;
  /** For a screen's key: the member key, sealed with it. */
  readonly invitation?: string;
}

/** Every group's keys and log. Any method rejects while the database is away. */
export class GroupStore {
  /** Each reads entries with one of their two large columns. */
  readonly summaries: Read<Omit<LogEntry, "record">>;
  readonly records: Read<Omit<LogEntry, "summary">>;
  readonly screens: ScreenStore;
  readonly #on: Connection;
  readonly #groups: SqlLogs<LogEntry>;

  constructor(on: Connection) {
    this.#on = on;
    this.screens = new ScreenStore(on);
    this.#groups = new SqlLogs(on, GROUPS);
    this.summaries = this.#groups.reader("bytes", "event", "summary");
    this.records = this.#groups.reader("bytes", "event", "record");
  }

  /** Stores a group with its first entry. False if there are `most` groups already. */
  create(id: string, keys: StoredKeys, first: LogEntry, most: number): Promise<boolean> {
    return inTransaction(this.#on, async (transaction) => {
      if (!(await hasRoom(transaction, most))) return false;
      await new SqlLogs(transaction, GROUPS).create(id, { ...keys, used: Date.now(), revision: 0 });
      await lockedGroup(transaction, id, 0).append([first]);
      return true;
    });
  }

  /** The ids under which a log may know a profile, besides its own. */
  async mergedProfiles(profile: string): Promise<string[]> {
    const { rows } = await sql<{ former: string }>`
      select former from box_merged_profiles where profile = ${profile}`.execute(this.#on.db);
    return rows.map(({ former }) => former);
  }

  /** Begins a group that no key opens and nothing counts. False if there are `most` groups already. */
  async stage(id: string, most: number): Promise<boolean> {
    const noKeys = { organiser: id, member: id, watch: id, sealed: "" };
    const head = { ...noKeys, used: Date.now(), revision: 0 };
    return (await hasRoom(this.#on, most)) && this.#groups.create(id, head);
  }

  /** Also renews the import's lease. */
  appendStaged(id: string, entries: readonly LogEntry[]): Promise<void> {
    return this.#whileStaged(id, (transaction, revision) =>
      lockedGroup(transaction, id, revision).append(entries),
    );
  }

  /** Makes a staged group a real one, in one step. False if there are `most` groups already. */
  publish(id: string, keys: StoredKeys, most: number): Promise<boolean> {
    return this.#whileStaged(id, async (transaction) => {
      return (
        (await hasRoom(transaction, most)) && new GroupStore(transaction).replaceKeys(id, "", keys)
      );
    });
  }

  /** The staged groups that no other process is filling. A SQLite file has no other process. */
  async abandoned(): Promise<string[]> {
    const { db, dialect } = this.#on;
    const isLapsed = dialect === "sqlite" ? sql`true` : sql`used < ${Date.now() - LEASE_MS}`;
    const { rows } = await sql<{ id: Text }>`
      select ${textColumn(dialect, "id")} as id from box_groups where ${IS_STAGED} and ${isLapsed}`.execute(
      db,
    );
    return rows.map(({ id }) => decoded(id));
  }

  /** Deletes a group if it is still staged, in steps that hold up nobody and need little free disk. */
  async discard(id: string): Promise<void> {
    const { db } = this.#on;
    const marked = await sql`
      update box_groups set revision = ${DISCARDED}, used = 0 where id = ${id} and ${IS_STAGED}
      returning 1`.execute(db);
    if (marked.rows.length > 0) await this.remove(id);
  }

  #whileStaged<T>(
    id: string,
    work: (transaction: Connection, revision: number) => Promise<T>,
  ): Promise<T> {
    return inTransaction(this.#on, async (transaction) => {
      const { rows } = await sql<{ revision: number }>`
        update box_groups set used = ${Date.now()} where id = ${id} and revision <> ${DISCARDED}
        returning revision`.execute(transaction.db);
      if (rows.length === 0) throw new Error("an import took so long that it was swept away");
      return work(transaction, rows[0].revision);
    });
  }

  /** The checked record of an entry. Null if the group is gone. */
  async record(id: string, position: number): Promise<GameRecord | null> {
    const [entry] = await this.records(id, position, 1);
    if (entry?.position === position) {
      if (isExportable(entry) && entry.record) return storedRecord(entry.record);
      throw new DamagedLog(GROUPS.kind, id, position, "cannot be read");
    }
    if ((await this.summaries(id, 1, 1)).length === 0) return null;
    throw new DamagedLog(GROUPS.kind, id, position, "is missing");
  }

  async find(digest: string): Promise<Access | null> {
    const { db, dialect } = this.#on;
    const { rows } = await sql<
      Pick<Access, "role" | "revision"> & Record<"id" | "sealed" | "used", Text>
    >`
      select ${textColumn(dialect, "id")} as id, ${textColumn(dialect, "sealed")} as sealed, revision, used,
        case ${digest} when organiser then 'organiser' when member then 'member' else 'watch' end as role
      from box_groups where member = ${digest} or watch = ${digest} or organiser = ${digest}`.execute(
      db,
    );
    if (rows.length === 0) return this.#findScreen(digest);
    const [{ id, sealed, used, ...rest }] = rows;
    return { ...rest, id: decoded(id), sealed: decoded(sealed), used: Number(used) };
  }

  async #findScreen(digest: string): Promise<Access | null> {
    const screen = await this.screens.find(digest);
    const access = screen && (await this.find(screen.watch));
    return access && { ...access, invitation: screen.invitation };
  }

  /** Resolves once what `work` did is durable, or with false if the group is gone. */
  locked(id: string, work: (group: LockedGroup) => Promise<void>): Promise<boolean> {
    return inTransaction(this.#on, async (transaction) => {
      const revision = await new SqlLogs(transaction, GROUPS).lock(id, "revision");
      if (revision !== null) await work(lockedGroup(transaction, id, revision));
      return revision !== null;
    });
  }

  appendInSteps(
    id: string,
    entries: readonly LogEntry[],
    hasRoom: () => Promise<boolean>,
  ): Promise<Appended> {
    return appendInSteps(this.#on, id, entries, hasRoom);
  }

  beginErasure(id: string, erasure: Erasure): Promise<BegunErasure> {
    return beginErasure(this.#on, id, erasure);
  }

  /** False if the keys have changed since they were sealed so. With null, any keys are replaced. */
  async replaceKeys(id: string, sealed: string | null, keys: StoredKeys): Promise<boolean> {
    const { rows } = await sql`
      update box_groups
      set organiser = ${keys.organiser}, member = ${keys.member}, watch = ${keys.watch}, sealed = ${keys.sealed}
      where id = ${id} and sealed = ${sealed ?? sql`sealed`} and used > 0
      returning revision`.execute(this.#on.db);
    return rows.length > 0;
  }

  async touch(id: string, used: number): Promise<void> {
    await sql`update box_groups set used = ${used} where id = ${id}`.execute(this.#on.db);
  }

  remove(id: string): Promise<void> {
    return deleteGroup(this.#on, id);
  }

  /** Deletes the groups that have not been used since a time. */
  async expire(before: number): Promise<void> {
    const { db, dialect } = this.#on;
    const { rows } = await sql<{ id: Text }>`
      select ${textColumn(dialect, "id")} as id from box_groups
      where used < ${before} and not ${IS_STAGED}`.execute(db);
    for (const { id } of rows) await this.remove(decoded(id));
  }
}
