import type { StoredEvent } from "../../table/private-table.js";
import type { Presence } from "../../table/protocol.js";
import type { Reaction } from "../../table/wire.js";

/** The durable record of every table: a log of entries each. Any method rejects in an outage. */
export interface EventStore {
  /** Stores a new table with its first entry. False if the code is taken. */
  create(code: string, first: StoredEvent): Promise<boolean>;
  /** Resolves once the entry is durable. False if its position is taken or the table is gone. */
  append(code: string, entry: StoredEvent): Promise<boolean>;
  /** Up to `limit` entries in order, from a position (1 or more) on. */
  read(code: string, from: number, limit: number): Promise<StoredEvent[]>;
  count(): Promise<number>;
  /** Deletes the tables at which nothing has happened since a time, and gives their codes. */
  expire(before: number): Promise<string[]>;
  ping(): Promise<void>;
}

/** What the processes that share a database tell each other. None of it is stored. */
export type Notice =
  | { kind: "entry"; code: string; position: number }
  | { kind: "expired"; code: string }
  | { kind: "reaction"; code: string; member: number; reaction: Reaction }
  | ({ kind: "here"; code: string; wantsReply: boolean } & Presence)
  | { kind: "alive" };

export interface Listener {
  /** `sender` names another process; it is empty for a notice from the database itself. */
  hear(notice: Notice, sender: string): void;
  /** Notices may be missed from now on. */
  lost(): void;
  /** Notices arrive again. */
  resumed(): void;
}

export interface Notifier {
  listen(listener: Listener): void;
  /** Best effort: whoever misses a notice catches up when they resume. */
  tell(notice: Notice): void;
}

export interface Store extends EventStore, Notifier {
  close(): Promise<void>;
}
