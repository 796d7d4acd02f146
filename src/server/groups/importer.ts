// An import is stored as it is read, in a group that nobody can find until all of it is there.
import { randomUUID } from "node:crypto";
import type { Keys } from "../../group/api.js";
import { GROUP_LIMITS } from "../../group/limits.js";
import type { LogEntry } from "../../group/log.js";
import { refuse, type Verdict } from "../../ledger/refusals.js";
import { ok } from "../../rules/result.js";
import { hourly } from "../hourly.js";
import type { GroupStore } from "../store/group-store.js";
import { type Threads, threadPool } from "../threads.js";
import type { Groups } from "./groups.js";
import { newKeys, storedKeys } from "./keys.js";

const WORKER = new URL("./import-worker.js", import.meta.url).href;
/** So much of a file is read, and then stored in one commit. */
const PART_BYTES = 256_000;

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

function tooLargeToHold(error: { code?: string }): Verdict<never> {
  if (error.code !== "ERR_WORKER_OUT_OF_MEMORY") throw error;
  return refuse("group-too-large", { limit: GROUP_LIMITS.weight, detail: "in memory" });
}

/** Imports one group at a time, since each takes as much memory as the group does. */
export class Importer {
  readonly #store: GroupStore;
  readonly #hasRoom: Groups["hasRoom"];
  readonly #limit: number;
  readonly #report: (error: unknown) => void;
  readonly #stopSweeping: () => Promise<void>;
  #current?: { id: string; ended: Promise<unknown> };

  constructor({ store, hasRoom }: Groups, maxGroups: number, report: (error: unknown) => void) {
    this.#store = store;
    this.#hasRoom = hasRoom;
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
    const thread = threadPool(1, WORKER, this.#report);
    try {
      const filled = await this.#fill(id, file, thread, senderLeft).finally(thread.close);
      if (!filled.ok) return filled;
      const keys = newKeys();
      senderLeft.throwIfAborted();
      if (!(await this.#store.publish(id, storedKeys(keys), this.#limit))) return tooMany;
      if (senderLeft.aborted) await this.#store.remove(id);
      return ok(keys);
    } finally {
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
    for await (const part of inParts(file)) {
      const entries = await thread.run<Verdict<LogEntry[]>>(part).catch(tooLargeToHold);
      if (!entries.ok) return entries;
      senderLeft.throwIfAborted();
      if (!(await this.#hasRoom({ bytes: part[0].length }))) return refuse("server-full");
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
