import { setImmediate as nextTurn } from "node:timers/promises";
import type { Asked } from "../../group/events.js";
import { admit, load } from "../../group/log.js";
import { emptyGroup, type Group } from "../../group/state.js";
import type { Judged } from "../../ledger/changes.js";
import { refuse, type Verdict } from "../../ledger/refusals.js";
import { batched } from "../store/batch.js";
import { DamagedGroup, type GroupLog, type GroupStore } from "../store/group-store.js";

export const ENTRIES_A_COMMIT = 100;
const ENTRIES_A_READ = 1000;

/** Makes an answer from the group. `isNew` says whether the request's event had an effect. */
export type Answer<T> = (group: Group, isNew: boolean) => Verdict<T>;

interface Job {
  /** The revision that the request's key found, which its answer must be no older than. */
  readonly revision: number;
  readonly event: Asked | Judged | null;
  readonly answer: Answer<unknown>;
}

/**
 * One process's copy of a group. Requests take their turns in batches: a batch's events share one
 * commit under the group's lock, and nobody is answered, or sees those events, before it.
 */
export class OpenGroup {
  readonly #id: string;
  readonly #store: GroupStore;
  #group = emptyGroup();

  readonly #serveSoon = batched(ENTRIES_A_COMMIT, (jobs: Job[]) =>
    this.#serve(jobs).catch((error: unknown) => {
      // The copy may hold events that were never stored.
      this.#group = emptyGroup();
      throw error;
    }),
  );

  constructor(id: string, store: GroupStore) {
    this.#id = id;
    this.#store = store;
  }

  /** How many entries it holds in memory. */
  get size(): number {
    return this.#group.revision;
  }

  get hasUnjudged(): boolean {
    return this.#group.unjudged.size > 0;
  }

  ask<T>(revision: number, event: Job["event"], answer: Answer<T>): Promise<Verdict<T>> {
    return this.#serveSoon({ revision, event, answer }) as Promise<Verdict<T>>;
  }

  async #serve(jobs: Job[]): Promise<Verdict<unknown>[]> {
    // Most of the reading is done before the lock is taken.
    const isCurrent = await this.#catchUp(
      this.#store,
      Math.max(...jobs.map((job) => job.revision)),
    );
    let exists = true;
    const answers = new Map<Job, Verdict<unknown>>();
    if (!isCurrent || jobs.some(({ event }) => event)) {
      exists = await this.#store.append(this.#id, async (revision, log) => {
        if (!(await this.#catchUp(log, revision))) throw new DamagedGroup(this.#id, this.size + 1);
        return jobs.flatMap((job) => {
          if (!job.event) return [];
          const entry = admit(this.#group, job.event);
          // At once, since the batch's next event may remove or rename whom this one is about.
          answers.set(job, entry.ok ? job.answer(this.#group, entry.value !== null) : entry);
          return (entry.ok && entry.value) || [];
        });
      });
    }
    return jobs.map((job) =>
      exists ? (answers.get(job) ?? job.answer(this.#group, false)) : refuse("wrong-key"),
    );
  }

  /** False if the log ends sooner, as when the group has just been deleted. */
  async #catchUp(log: GroupLog, revision: number): Promise<boolean> {
    while (this.#group.revision < revision) {
      const entries = await log.read(this.#id, this.size + 1, ENTRIES_A_READ, "summary");
      if (entries.length === 0) return false;
      for (const entry of entries) {
        const position = this.size + 1;
        try {
          load(this.#group, entry);
        } catch {
          throw new DamagedGroup(this.#id, position);
        }
      }
      if (entries.length === ENTRIES_A_READ) await nextTurn();
    }
    return true;
  }
}
