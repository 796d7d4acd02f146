import type { Presence } from "../../table/protocol.js";
import type { Reaction } from "../../table/wire.js";
import type { ProfileStore } from "../profiles/profile-store.js";
import type { PushStore } from "../push/push-store.js";
import type { GroupStore } from "./group-store.js";
import type { HasRoom } from "./room-gauge.js";
import type { EventStore } from "./table-store.js";

/** What the processes that share a database tell each other. None of it is stored. */
export type Bulletin =
  | { kind: "entry"; code: string; position: number }
  | { kind: "expired" | "rewritten"; code: string }
  | { kind: "reaction"; code: string; member: number; reaction: Reaction }
  | ({ kind: "here"; code: string; wantsReply: boolean; looking: readonly number[] } & Presence)
  | { kind: "alive" | "signed-out" };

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

export interface StoreOptions {
  /** Past this, `hasRoom` says no. */
  readonly maxBytes?: number;
  /** Told where a SQLite file was copied before its migration. */
  onCopied?(copy: string): void;
}

export interface Store extends EventStore, Notifier {
  readonly groups: GroupStore;
  readonly profiles: ProfileStore;
  readonly push: PushStore;
  readonly hasRoom: HasRoom;
  /** Takes what has been erased out of the database's files too. */
  scrub(): Promise<void>;
  close(): Promise<void>;
}
