import { setImmediate as nextTurn } from "node:timers/promises";
import { playUpToDate } from "../../group/challenge.js";
import type { Asked } from "../../group/events.js";
import { admit, type LogEntry, load } from "../../group/log.js";
import { tooHeavy } from "../../group/size.js";
import { emptyGroup, type Group } from "../../group/state.js";
import { latestChallenges } from "../../group/views/challenges.js";
import type { Judged } from "../../ledger/changes.js";
import { type Erasure, erasureOf } from "../../ledger/erasure.js";
import { refuse, type Verdict } from "../../ledger/refusals.js";
import { ok } from "../../rules/result.js";
import { HEAVIEST_GROUP } from "../limits.js";
import { batched } from "../log/batch.js";
import { type Copy, catchUp, DamagedLog, ENTRIES_A_COMMIT } from "../log/log.js";
import type { GroupStore, LockedGroup } from "../store/group-store.js";

/** Makes an answer from the group. `isNew` says whether the request's event had an effect. */
export type Answer<T> = (group: Group, isNew: boolean) => Verdict<T>;

/** What a group needs of the process that holds it. */
interface Host {
  /** Given the codes of the tables that an erasure changed, once it is durable. */
  onErased(tables: string[]): void;
  /** Runs the reading of this many entries, when it is their turn. */
  inTurn(entries: number, read: () => Promise<unknown>): Promise<unknown>;
  makeRoom(): void;
}

const ALONE: Host = { onErased() {}, inTurn: (_, read) => read(), makeRoom() {} };

const STRETCH_MS = 20;

/** Works through a list, and lets others have the thread now and then. */
async function paced<T>(items: Iterable<T>, work: (item: T) => void): Promise<void> {
  let since = performance.now();
  for (const item of items) {
    if (performance.now() - since > STRETCH_MS) {
      await nextTurn();
      since = performance.now();
    }
    work(item);
  }
}

/**
 * Changes that are stored together or not at all. It makes each by `admit`, and yields wherever others
 * may have the thread. It is run again if another process has written meanwhile.
 */
export type Work<T> = (
  group: Group,
  admit: (event: Asked) => Verdict<unknown>,
) => Generator<unknown, Verdict<T>>;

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
export class OpenGroup implements Copy<Omit<LogEntry, "record">> {
  readonly kind = "group";
  readonly id: string;
  readonly #store: GroupStore;
  readonly #host: Host;
  #group = emptyGroup();
  #isTooHeavy = false;
  /** A write has asked for the lock, and not got it. So the copy is still as it is stored. */
  #isLockedOut = false;
  isLoading = false;

  /** The last in line for the copy. */
  #turn: Promise<unknown> = Promise.resolve();

  readonly #serveSoon = batched(ENTRIES_A_COMMIT, (jobs: Job[]) =>
    this.#inTurn(() => this.#serve(jobs)),
  );

  /** Lets reads pass a write that waits, one in each turn. Null for one that cannot. */
  readonly #passSoon = batched(1, async ([{ revision, answer }]: Job[]) => [
    this.#isLockedOut && this.position >= revision ? answer(this.#group, false) : null,
  ]);

  constructor(id: string, store: GroupStore, host: Host = ALONE) {
    this.#host = host;
    this.id = id;
    this.#store = store;
  }

  get position(): number {
    return this.#group.revision;
  }

  get weight(): number {
    return this.#group.weight;
  }

  get hasUnjudged(): boolean {
    return this.#group.unjudged.size > 0;
  }

  async ask<T>(revision: number, event: Job["event"], answer: Answer<T>): Promise<Verdict<T>> {
    const job = { revision, event, answer };
    const mayPass = (): boolean => !event && this.#isLockedOut;
    const passed = mayPass() && (await this.#passSoon(job));
    const verdict =
      passed ||
      this.#serveSoon(job).catch(async (error: unknown) => {
        return (mayPass() && (await this.#passSoon(job))) || Promise.reject(error);
      });
    return verdict as Promise<Verdict<T>>;
  }

  /** The work is done before the lock is taken, so that other groups wait only for the commit. */
  askAll<T>(revision: number, work: Work<T>): Promise<Verdict<T>> {
    return this.#inTurn(async () => {
      for (let latest = revision; ; ) {
        const [opened] = await this.#serve([{ revision: latest, event: null, answer: ok }]);
        if (!opened.ok) return opened;
        const [group, from, entries] = [this.#group, this.position, [] as LogEntry[]];
        let verdict: Verdict<T> = refuse("unavailable");
        function* steps(): Generator<unknown> {
          verdict = yield* work(group, (event) => {
            const entry = admit(group, event);
            if (entry.ok && entry.value) entries.push(entry.value);
            return entry;
          });
        }
        await paced(steps(), () => {});
        if (entries.length === 0) return verdict;
        let isStored = false;
        const exists =
          verdict.ok &&
          (await this.#store.locked(this.id, async (locked) => {
            [latest, isStored] = [locked.revision, locked.revision === from];
            if (isStored) await locked.append(entries);
          }));
        if (isStored) return verdict;
        this.#group = emptyGroup();
        if (!exists) return verdict.ok ? refuse("wrong-key") : verdict;
      }
    });
  }

  #inTurn<T>(use: () => Promise<T>): Promise<T> {
    const done = this.#turn.then(use).catch((error: unknown) => {
      // The copy may hold events that were never stored.
      if (!this.#isLockedOut) this.#group = emptyGroup();
      throw error;
    });
    this.#turn = done.catch(() => {});
    return done;
  }

  apply(entry: Omit<LogEntry, "record">): void {
    load(this.#group, entry);
  }

  async #load(revision: number): Promise<void> {
    const read: GroupStore["summaries"] = async (...stretch) => {
      this.#isTooHeavy = this.weight > HEAVIEST_GROUP;
      this.#host.makeRoom();
      return this.#isTooHeavy ? [] : this.#store.summaries(...stretch);
    };
    this.isLoading = true;
    try {
      await this.#host.inTurn(revision - this.position, () => catchUp(this, read));
    } finally {
      this.isLoading = false;
    }
    if (this.#isTooHeavy) this.#group = emptyGroup();
    // Otherwise the first look at the group would play all of these in one go.
    const tries = latestChallenges(this.#group).flatMap((challenge) =>
      Array.from(challenge.tries.values(), (attempt) => ({ challenge, attempt })),
    );
    await paced(tries, ({ challenge, attempt }) => playUpToDate(challenge, attempt)).catch(() => {
      // A damaged step fails again for whoever asks about it, and for nobody else.
    });
  }

  async #serve(jobs: Job[]): Promise<Verdict<unknown>[]> {
    const revision = Math.max(...jobs.map((job) => job.revision));
    this.#isLockedOut = false;
    // Most of the reading is done before the lock is taken.
    if (this.position < revision && !this.#isTooHeavy) await this.#load(revision);
    if (this.#isTooHeavy) return jobs.map(() => tooHeavy(HEAVIEST_GROUP));
    const answers = new Map<Job, Verdict<unknown>>();
    if (this.position < revision || jobs.some(({ event }) => event)) {
      let tables: string[] = [];
      this.#isLockedOut = true;
      const exists = await this.#store.locked(this.id, async (locked) => {
        this.#isLockedOut = false;
        tables = await this.#write(locked, jobs, answers);
      });
      this.#isLockedOut = false;
      if (!exists) return jobs.map(() => refuse("wrong-key"));
      if (tables.length > 0) this.#host.onErased(tables);
    }
    const verdicts: Verdict<unknown>[] = [];
    await paced(jobs, (job) => verdicts.push(answers.get(job) ?? job.answer(this.#group, false)));
    return verdicts;
  }

  /** Stores and answers the jobs' events. Gives the codes of the tables that lost a name. */
  async #write(
    locked: LockedGroup,
    jobs: Job[],
    answers: Map<Job, Verdict<unknown>>,
  ): Promise<string[]> {
    if (this.position < locked.revision) await catchUp(this, locked.summaries);
    if (this.position < locked.revision) {
      throw new DamagedLog(this.kind, this.id, this.position + 1, "is missing");
    }
    const [group, entries, erasures] = [this.#group, [] as LogEntry[], [] as Erasure[]];
    for (const job of jobs) {
      const { event } = job;
      if (!event) continue;
      const erasure =
        event.type === "erased" && group.people.has(event.person) && erasureOf(group, event.person);
      const entry = admit(group, event);
      // At once, since the batch's next event may remove or rename whom this one is about.
      answers.set(job, entry.ok ? job.answer(group, entry.value !== null) : entry);
      if (!entry.ok || !entry.value) continue;
      entries.push(entry.value);
      if (erasure) erasures.push(erasure);
    }
    await locked.append(entries);
    const tables: string[] = [];
    for (const erasure of erasures) tables.push(...(await locked.erase(erasure)));
    return tables;
  }
}
