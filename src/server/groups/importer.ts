// An import is stored as it is read, in a group that nobody can find until all of it is there.
import { randomUUID } from "node:crypto";
import type { Keys } from "../../group/api.js";
import { GROUP_LIMITS } from "../../group/limits.js";
import type { LogEntry } from "../../group/log.js";
import { diskOf } from "../../group/size.js";
import { refuse, type Verdict } from "../../ledger/refusals.js";
import { ok } from "../../rules/result.js";
import { hourly } from "../hourly.js";
import { HEAVIEST_GROUP } from "../limits.js";
import type { GroupStore } from "../store/group-store.js";
import { type Threads, threadPool } from "../threads.js";
import type { Groups } from "./groups.js";
import { newKeys, storedKeys } from "./keys.js";

const WORKER = new URL("./import-worker.js", import.meta.url).href;
/** So much of a file is read, and then stored in one commit. */
const PART_BYTES = 256_000;
/** Node ignores the limit on old objects if it was started with `--max-old-space-size`. */
const THREAD_LIMITS = {
  maxYoungGenerationSizeMb: 24,
  maxOldGenerationSizeMb: Math.ceil((1.25 * HEAVIEST_GROUP) / 1e6),
};
/** The thread's heap holds the group, and up to as much again that awaits collection. */
const THREAD_OVERHEAD = 2;

/** Only the last part is small. */
async function* inParts(file: AsyncIterable<Buffer>): AsyncGenerator<[Buffer, isLast: boolean]> {
  let [chunks, bytes] = [[] as Buffer[], 0];
  for await (const chunk of file) {
    chunks.push(chunk);
    bytes += chunk.length;
    if (bytes < PART_BYTES) continue;
    yield [Buffer.concat(chunks), false];
    [chunks, bytes] = [[], 0];
  }
  yield [Buffer.concat(chunks), true];
}

type Read = [entries: Verdict<LogEntry[]>, weight: number];

function tooLargeToHold(error: { code?: string }): Read {
  if (error.code !== "ERR_WORKER_OUT_OF_MEMORY") throw error;
  return [refuse("group-too-large", { limit: GROUP_LIMITS.weight, detail: "in memory" }), 0];
}

/** Imports one group at a time, since each takes as much memory as the group does. */
export class Importer {
  readonly #store: GroupStore;
  readonly #groups: Groups;
  readonly #limit: number;
  readonly #report: (error: unknown) => void;
  readonly #stopSweeping: () => Promise<void>;
  #current?: { id: string; ended: Promise<unknown> };

  constructor(groups: Groups, maxGroups: number, report: (error: unknown) => void) {
    this.#store = groups.store;
    this.#groups = groups;
    this.#limit = maxGroups;
    this.#report = report;
    this.#stopSweeping = hourly(() => this.#sweep().catch(report));
  }

  /** `senderLeft` ends the work, since nobody would get the keys. */
  async run(file: AsyncIterable<Buffer>, senderLeft: AbortSignal): Promise<Verdict<Keys>> {
    if (this.#current) return refuse("import-under-way");
    const id = randomUUID();
    const keys = this.#import(id, file, senderLeft).finally(() => {
      this.#current = undefined;
    });
    this.#current = { id, ended: keys.catch(() => {}) };
    return keys;
  }

  /** Resolves once nothing more is being written. */
  async close(): Promise<void> {
    await Promise.all([this.#stopSweeping(), this.#current?.ended]);
  }

  async #import(
    id: string,
    file: AsyncIterable<Buffer>,
    senderLeft: AbortSignal,
  ): Promise<Verdict<Keys>> {
    await this.#sweep();
    const tooMany = refuse("too-many-groups", { limit: this.#limit });
    if (!(await this.#store.stage(id, this.#limit))) return tooMany;
    // The thread ends with the import, and its memory goes with it.
    const thread = threadPool(1, WORKER, this.#report, THREAD_LIMITS);
    try {
      const filled = await this.#fill(id, file, thread, senderLeft).finally(thread.close);
      if (!filled.ok) return filled;
      const keys = newKeys();
      senderLeft.throwIfAborted();
      if (!(await this.#store.publish(id, storedKeys(keys), this.#limit))) return tooMany;
      if (senderLeft.aborted) await this.#store.remove(id);
      return ok(keys);
    } finally {
      this.#groups.reserve(0);
      // If this fails too, a later sweep does it.
      await this.#store.discard(id).catch(this.#report);
    }
  }

  async #fill(
    id: string,
    file: AsyncIterable<Buffer>,
    thread: Threads,
    senderLeft: AbortSignal,
  ): Promise<Verdict<null>> {
    let taken = 0;
    for await (const part of inParts(file)) {
      const [entries, weight] = await thread.run<Read>(part).catch(tooLargeToHold);
      if (!entries.ok) return entries;
      senderLeft.throwIfAborted();
      this.#groups.reserve(THREAD_OVERHEAD * weight);
      const bytes = entries.value.reduce((sum, entry) => sum + diskOf(entry), 0);
      taken += bytes;
      // Those who are here already must be able to go on.
      const keptFree = Math.min(taken, GROUP_LIMITS.bytes);
      if (!(await this.#groups.hasRoom({ bytes: bytes + keptFree })))
        return refuse("server-full", { detail: "an import must leave room for others" });
      await this.#store.appendStaged(id, entries.value);
    }
    return ok(null);
  }

  /** Deletes what imports have left that were killed, or could not reach the database. */
  async #sweep(): Promise<void> {
    for (const id of await this.#store.abandoned()) {
      if (id !== this.#current?.id) await this.#store.discard(id);
    }
  }
}
