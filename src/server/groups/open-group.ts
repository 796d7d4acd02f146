import { playing } from "../../group/challenge.js";
import type { Asked } from "../../group/events.js";
import { admit, type LogEntry, load } from "../../group/log.js";
import { tooHeavy } from "../../group/size.js";
import { emptyGroup, type Group } from "../../group/state.js";
import { latestChallenges } from "../../group/views/challenges.js";
import { settle } from "../../ledger/apply.js";
import type { Judged } from "../../ledger/changes.js";
import { type Erasure, erasureOf } from "../../ledger/erasure.js";
import { refuse, type Verdict } from "../../ledger/refusals.js";
import type { Steps } from "../../ledger/steps.js";
import { ok } from "../../rules/result.js";
import { HEAVIEST_GROUP } from "../limits.js";
import { batched } from "../log/batch.js";
import { type Copy, catchUp, DamagedLog, ENTRIES_A_COMMIT } from "../log/log.js";
import { paced } from "../log/pace.js";
import type { BegunErasure, LockedGroup } from "../store/group-log.js";
import type { GroupStore } from "../store/group-store.js";

/** Makes an answer from the group. `isNew` says whether the request's event had an effect. */
export type Answer<T> = (group: Group, isNew: boolean) => Verdict<T>;

/** An answer that may take long. The group does not change under it. */
export type LongAnswer<T> = (group: Group) => Steps<Verdict<T>>;

/** What a group needs of the process that holds it. */
interface Host {
  /** Given the codes of the tables that an erasure changed, once it is durable. */
  onErased(tables: string[]): void;
  /** Runs the reading of this many entries, when it is their turn. */
  inTurn(entries: number, read: () => Promise<unknown>): Promise<unknown>;
  makeRoom(): void;
  /** In the database. */
  hasRoom(): Promise<boolean>;
}

/** A batch that takes longer than this to admit goes on in another commit. */
const LOCKED_MS = 50;

/** The group's other requests on this process wait for every try of a long write. */
const LONG_WRITE_TRIES = 3;

const ALONE: Host = {
  onErased() {},
  inTurn: (_, read) => read(),
  makeRoom() {},
  hasRoom: async () => true,
};

/**
 * Changes that are stored together or not at all. It makes each by `admit`, and yields wherever others
 * may have the thread. It is run again if another process has written meanwhile.
 */
export type Work<T> = (
  group: Group,
  admit: (event: Asked) => Verdict<unknown>,
) => Steps<Verdict<T>>;

/** The revision is the one that the request's key found, which its answer must be no older than. */
type Job = Reading | Writing;

interface Reading {
  readonly revision: number;
  readonly steps: LongAnswer<unknown>;
}

interface Writing {
  readonly revision: number;
  readonly event: Asked | Judged;
  readonly answer: Answer<unknown>;
  readonly begun?: BegunErasure;
}

function reading(revision: number, answer: Answer<unknown>): Reading {
  return {
    revision,
    *steps(group) {
      yield;
      return answer(group, false);
    },
  };
}

function erasureBy(group: Group, event: Asked | Judged): Erasure | null {
  const isErasure = event.type === "erased" && group.people.has(event.person);
  return isErasure ? erasureOf(group, event.person) : null;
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
  readonly #passSoon = batched(1, async ([job]: Reading[]) => [await paced(this.#passing(job))]);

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

  async ask<T>(
    revision: number,
    event: Asked | Judged | null,
    answer: Answer<T>,
  ): Promise<Verdict<T>> {
    if (!event) return this.#read(reading(revision, answer)) as Promise<Verdict<T>>;
    const begun = event.type === "erased" ? await this.#beginErasure(revision, event) : undefined;
    return this.#serveSoon({ revision, event, answer, begun }) as Promise<Verdict<T>>;
  }

  askInSteps<T>(revision: number, steps: LongAnswer<T>): Promise<Verdict<T>> {
    return this.#read({ revision, steps }) as Promise<Verdict<T>>;
  }

  /** The work is done before the lock is taken, and stored in steps, so that other groups need not wait. */
  askAll<T>(revision: number, work: Work<T>): Promise<Verdict<T>> {
    return this.#inTurn(async () => {
      for (let tries = 0; tries < LONG_WRITE_TRIES; tries++) {
        const [opened] = await this.#serve([reading(tries === 0 ? revision : Infinity, ok)]);
        if (!opened.ok) return opened;
        const [group, entries] = [this.#group, [] as LogEntry[]];
        const verdict = await paced(
          work(group, (event) => {
            const entry = admit(group, event);
            if (entry.ok && entry.value) entries.push(entry.value);
            return entry;
          }),
        );
        if (entries.length === 0) return verdict;
        const outcome =
          verdict.ok && (await this.#store.appendInSteps(this.id, entries, this.#host.hasRoom));
        if (outcome === "stored") return verdict;
        this.#group = emptyGroup();
        if (!outcome) return verdict;
        if (outcome === "full") return refuse("server-full");
        // If it began again, the two would displace each other for ever.
        if (outcome === "displaced") return refuse("import-under-way");
      }
      return refuse("group-busy");
    });
  }

  async #read(job: Reading): Promise<Verdict<unknown>> {
    const pass = async (): Promise<Verdict<unknown> | null> =>
      this.#isLockedOut ? this.#passSoon(job) : null;
    return (
      (await pass()) ??
      this.#serveSoon(job).catch(async (error) => (await pass()) ?? Promise.reject(error))
    );
  }

  /** Null if the write gets its lock, and changes the copy, before the answer is ready. */
  *#passing({ revision, steps }: Reading): Steps<Verdict<unknown> | null> {
    if (!this.#isLockedOut || this.position < revision) return null;
    const [group, { position }] = [this.#group, this];
    for (const answering = steps(group); group.revision === position; yield) {
      const step = answering.next();
      if (step.done) return step.value;
    }
    return null;
  }

  /** Does most of an erasure that is going to be accepted, while the group is served as usual. */
  async #beginErasure(revision: number, event: Asked<"erased">): Promise<BegunErasure | undefined> {
    const erasure = await this.ask(revision, null, (group) => {
      const settled = settle(group, event);
      return ok(settled.ok && settled.value && erasureBy(group, event));
    });
    return erasure.ok && erasure.value
      ? this.#store.beginErasure(this.id, erasure.value)
      : undefined;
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
    await paced(playing(latestChallenges(this.#group))).catch(() => {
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
    const writes = jobs.filter((job) => "event" in job);
    for (let isBehind = this.position < revision; isBehind || writes.length > 0; isBehind = false) {
      let tables: string[] = [];
      this.#isLockedOut = true;
      const exists = await this.#store.locked(this.id, async (locked) => {
        this.#isLockedOut = false;
        tables = await this.#write(locked, writes, answers);
      });
      this.#isLockedOut = false;
      if (!exists) return jobs.map(() => refuse("wrong-key"));
      if (tables.length > 0) this.#host.onErased(tables);
    }
    return paced(this.#answering(jobs, answers));
  }

  *#answering(jobs: Job[], answers: Map<Job, Verdict<unknown>>): Steps<Verdict<unknown>[]> {
    for (const job of jobs) if ("steps" in job) answers.set(job, yield* job.steps(this.#group));
    return jobs.map((job) => answers.get(job) as Verdict<unknown>);
  }

  /**
   * Takes as many jobs off the list as there is time for under the lock, and stores and answers
   * their events. Gives the codes of the tables that lost a name.
   */
  async #write(
    locked: LockedGroup,
    jobs: Writing[],
    answers: Map<Job, Verdict<unknown>>,
  ): Promise<string[]> {
    if (this.position < locked.revision) await catchUp(this, locked.summaries);
    if (this.position < locked.revision) {
      throw new DamagedLog(this.kind, this.id, this.position + 1, "is missing");
    }
    const [group, entries] = [this.#group, [] as LogEntry[]];
    const erasures: Parameters<LockedGroup["erase"]>[] = [];
    const until = performance.now() + LOCKED_MS;
    while (jobs.length > 0 && performance.now() < until) {
      const job = jobs.shift() as Writing;
      const erasure = erasureBy(group, job.event);
      const entry = admit(group, job.event);
      // At once, since the batch's next event may remove or rename whom this one is about.
      answers.set(job, entry.ok ? job.answer(group, entry.value !== null) : entry);
      if (!entry.ok || !entry.value) continue;
      entries.push(entry.value);
      if (erasure) erasures.push([erasure, job.begun]);
    }
    await locked.append(entries);
    const tables: string[] = [];
    for (const erasure of erasures) tables.push(...(await locked.erase(...erasure)));
    return tables;
  }
}
