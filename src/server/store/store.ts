import type { StoredEvent } from "../../table/private-table.js";
import type { Presence } from "../../table/protocol.js";
import type { Reaction } from "../../table/wire.js";
import type { GroupStore } from "./group-store.js";

/** A table's log cannot be read, and will not be until someone repairs the database. */
export class DamagedTable extends Error {
  override name = "DamagedTable";

  constructor(code: string, cause: string) {
    super(`table ${code} is damaged: ${cause}`);
  }
}

/** Every table's log of events. Any method rejects while the database is away. */
export interface EventStore {
  /** Stores a new table with its first event. False if the code is taken. */
  create(code: string, first: StoredEvent, waits?: boolean): Promise<boolean>;
  /**
   * Resolves once the event is durable. False if its position is taken or the table is gone.
   * `waits` says that the table waits for its players from this event on, and is kept longer.
   */
  append(code: string, entry: StoredEvent, waits?: boolean): Promise<boolean>;
  /** Up to `limit` events in order, from a position on. An unreadable one is a `DamagedTable`. */
  read(code: string, from: number, limit: number): Promise<StoredEvent[]>;
  count(): Promise<number>;
  /** Deletes the tables that have been idle since a time, and gives their codes. */
  expire(before: number, waitingBefore?: number): Promise<string[]>;
  /** Rejects unless a table can be written now. */
  ping(): Promise<void>;
}

/** What the processes that share a database tell each other. None of it is stored. */
export type Bulletin =
  | { kind: "entry"; code: string; position: number }
  | { kind: "expired"; code: string }
  | { kind: "reaction"; code: string; member: number; reaction: Reaction }
  | ({ kind: "here"; code: string; wantsReply: boolean } & Presence)
  | { kind: "alive" };

export interface Listener {
  /** `sender` names another process; it is empty for a bulletin from the database itself. */
  hear(bulletin: Bulletin, sender: string): void;
  /** Bulletins may be missed from now on. */
  lost(cause: unknown): void;
  /** Bulletins arrive again. */
  resumed(): void;
}

export interface Notifier {
  listen(listener: Listener): void;
  /** Best effort: whoever misses a bulletin catches up when they resume. */
  tell(bulletin: Bulletin): void;
}

export interface Store extends EventStore, Notifier {
  readonly groups: GroupStore;
  close(): Promise<void>;
}
