import type { LogEntry } from "../../group/log.js";
import type { Role } from "../../ledger/ledger.js";

/** A group's log cannot be read. It gives no cause, which could quote a name or a seed. */
export class DamagedGroup extends Error {
  override name = "DamagedGroup";

  constructor(id: string, position: number) {
    super(`group ${id} is damaged: entry ${position} is missing or cannot be read`);
  }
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
}

export interface GroupLog {
  /** Up to `limit` entries in order, from a position on, with one of their two large columns. */
  read<Column extends "summary" | "record">(
    id: string,
    from: number,
    limit: number,
    column: Column,
  ): Promise<Pick<LogEntry, "position" | "event" | "bytes" | Column>[]>;
}

/** Every group's keys and log. Any method rejects while the database is away. */
export interface GroupStore extends GroupLog {
  /** False if there are `most` groups already. */
  create(id: string, keys: StoredKeys, used: number, most: number): Promise<boolean>;
  find(digest: string): Promise<Access | null>;
  /**
   * Stores the entries that `decide` gives, while every other writer of the group waits. Resolves
   * once they are durable, or with false if the group is gone.
   */
  append(
    id: string,
    decide: (revision: number, log: GroupLog) => Promise<readonly LogEntry[]>,
  ): Promise<boolean>;
  /** False if the keys have changed since they were sealed so. */
  replaceKeys(id: string, sealed: string, keys: StoredKeys): Promise<boolean>;
  touch(id: string, used: number): Promise<void>;
  remove(id: string): Promise<void>;
  /** Deletes the groups that have not been used since a time. */
  expire(before: number): Promise<void>;
}
