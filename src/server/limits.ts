import { getHeapStatistics } from "node:v8";

/** The limits that a host can set. */
export interface Limits {
  /** The key, in lower case, that opening a table or making a group takes. Without one, anyone may. */
  readonly invitation?: string;
  readonly maxTables: number;
  readonly maxConnections: number;
  /** Connections from one address. Its allowance of new tables an hour is the same number. */
  readonly maxPerAddress: number;
  /** A table is deleted this many days after the last thing that happened at it. */
  readonly keepDays: number;
  readonly maxGroups: number;
  /** From one address in an hour, imports included. */
  readonly maxNewGroups: number;
}

export const MAX_MESSAGE_BYTES = 4096;
export const MESSAGE_BURST = 200;
export const MESSAGES_A_SECOND = 30;
/** Messages from one connection that may wait for their answers. */
export const MAX_WAITING = 64;
/** Above a snapshot of the longest table, so that only a reader who has stopped gets this far. */
export const MAX_UNREAD_BYTES = 2_000_000;
/** Past this in all sockets together, no socket may have more than a short table's snapshot waiting. */
export const CROWDED_UNREAD = { bytes: 50_000_000, each: 10_000 };
/** Past this many actions in all open tables together, a table with more than `each` is closed. */
export const CROWDED_ACTIONS = { actions: 1_000_000, each: 200 };
export const MAX_WATCHERS = 200;
export const WRONG_CODES_A_MINUTE = 120;
/** Tries at a device's code, or at a big screen's. Past `all` together, each address has only `sure`. */
export const CODE_TRIES_A_MINUTE = { each: 30, all: 300, sure: 3 };
/** Each merge lengthens a profile's keys, and brings its recovery links along. */
export const MOST_MERGES = 50;
/** A connection must have joined a table, and then answer each ping, within this time. */
export const HEARTBEAT_MS = 10_000;

const HEAP_BYTES = getHeapStatistics().heap_size_limit;
/** Past either of these, the groups that were used longest ago leave memory. */
export const MOST_OPEN: { groups: number; weight: number } = {
  groups: 2000,
  weight: 0.6 * HEAP_BYTES,
};
/** A heavier group would end this process, so it is neither opened nor imported. It still exports. */
export const HEAVIEST_GROUP: number = Math.floor((0.7 * HEAP_BYTES) / 1e6) * 1e6;
