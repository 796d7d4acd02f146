import { sql } from "kysely";
import { erasedEntry, type LogEntry } from "../../group/log.js";
import type { Erasure } from "../../ledger/erasure.js";
import type { Role } from "../../ledger/ledger.js";
import { DamagedLog, type Read } from "../log/log.js";
import { type Connection, inTransaction, type Layout, SqlLogs } from "../log/sql-logs.js";
import { decoded, type Text, textColumn } from "../log/text-column.js";
import { eraseFromTables } from "./table-store.js";

export const GROUPS: Layout<LogEntry> = {
  kind: "group",
  heads: { table: "box_groups", id: "id" },
  entries: { table: "box_group_entries", id: "group_id" },
  columns: { bytes: "number", event: "text", summary: "text", record: "text" },
};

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
}

/** A group while every other writer of it waits. All that is done to it is one commit. */
export interface LockedGroup {
  readonly revision: number;
  readonly summaries: GroupStore["summaries"];
  append(entries: readonly LogEntry[]): Promise<void>;
  /** Takes names out of its log and its tables. Gives the codes of the tables that changed. */
  erase(erasure: Erasure): Promise<string[]>;
}

function lockedGroup(transaction: Connection, id: string, revision: number): LockedGroup {
  const groups = new SqlLogs(transaction, GROUPS);
  return {
    revision,
    summaries: groups.reader("bytes", "event", "summary"),
    async append(entries) {
      if (entries.length === 0) return;
      const stored = await Promise.all(entries.map((entry) => groups.append(id, entry)));
      const taken = entries[stored.indexOf(false)];
      if (taken)
        throw new DamagedLog(
          GROUPS.kind,
          id,
          taken.position,
          "does not follow from those before it",
        );
      await sql`update box_groups set revision = ${entries.at(-1)?.position} where id = ${id}`.execute(
        transaction.db,
      );
    },
    async erase(erasure) {
      await groups.rewrite(id, (entry) => {
        try {
          return erasedEntry(erasure, entry);
        } catch {
          throw new DamagedLog(GROUPS.kind, id, entry.position, "cannot be read");
        }
      });
      return eraseFromTables(transaction, id, erasure);
    },
  };
}

/** Every group's keys and log. Any method rejects while the database is away. */
export class GroupStore {
  /** Each reads entries with one of their two large columns. */
  readonly summaries: Read<Omit<LogEntry, "record">>;
  readonly records: Read<Omit<LogEntry, "summary">>;
  readonly #on: Connection;
  readonly #groups: SqlLogs<LogEntry>;

  constructor(on: Connection) {
    this.#on = on;
    this.#groups = new SqlLogs(on, GROUPS);
    this.summaries = this.#groups.reader("bytes", "event", "summary");
    this.records = this.#groups.reader("bytes", "event", "record");
  }

  /** False if there are `most` groups already. */
  create(id: string, keys: StoredKeys, used: number, most: number): Promise<boolean> {
    return inTransaction(this.#on, async (transaction) => {
      const groups = new SqlLogs(transaction, GROUPS);
      return (await groups.count()) < most && groups.create(id, { ...keys, used, revision: 0 });
    });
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
    if (rows.length === 0) return null;
    const [{ id, sealed, used, ...rest }] = rows;
    return { ...rest, id: decoded(id), sealed: decoded(sealed), used: Number(used) };
  }

  /** Resolves once what `work` did is durable, or with false if the group is gone. */
  locked(id: string, work: (group: LockedGroup) => Promise<void>): Promise<boolean> {
    return inTransaction(this.#on, async (transaction) => {
      const revision = await new SqlLogs(transaction, GROUPS).lock(id, "revision");
      if (revision !== null) await work(lockedGroup(transaction, id, revision));
      return revision !== null;
    });
  }

  /** False if the keys have changed since they were sealed so. */
  async replaceKeys(id: string, sealed: string, keys: StoredKeys): Promise<boolean> {
    const { rows } = await sql`
      update box_groups
      set organiser = ${keys.organiser}, member = ${keys.member}, watch = ${keys.watch}, sealed = ${keys.sealed}
      where id = ${id} and sealed = ${sealed} returning revision`.execute(this.#on.db);
    return rows.length > 0;
  }

  async touch(id: string, used: number): Promise<void> {
    await sql`update box_groups set used = ${used} where id = ${id}`.execute(this.#on.db);
  }

  remove(id: string): Promise<void> {
    return this.#groups.remove(id);
  }

  /** Deletes the groups that have not been used since a time. */
  async expire(before: number): Promise<void> {
    await this.#groups.expire(sql`used < ${before}`, 1);
  }
}
