import { setTimeout as pause } from "node:timers/promises";
import type { Asked } from "../../group/events.js";
import { KEEP_YEARS } from "../../group/limits.js";
import type { Verdict } from "../../ledger/refusals.js";
import { ok } from "../../rules/result.js";
import { DAY_MS, hourly } from "../hourly.js";
import type { Access, GroupStore } from "../store/group-store.js";
import type { Store } from "../store/store.js";
import { type Threads, threadPool } from "../threads.js";
import { type Answer, OpenGroup } from "./open-group.js";
import type { tasks } from "./worker.js";

type Tasks = typeof tasks;

const WORKER = new URL("./worker.js", import.meta.url).href;
/** With a leap day in each year, and a day more since use is noted only once a day. */
const KEEP_MS = (KEEP_YEARS * 366 + 1) * DAY_MS;
/** Past either of these, the groups that were used longest ago leave memory. */
const MOST_OPEN = { groups: 2000, entries: 300_000 };
/** Results that arrive within this time are judged together. */
const GATHER_MS = 250;
const RECORDS_A_TASK = 200;

/** All the groups of one process. */
export class Groups {
  readonly store: GroupStore;
  readonly scrub: Store["scrub"];
  readonly #onErased: (tables: string[]) => void;
  readonly #report: (error: unknown) => void;
  /** In order of last use. */
  readonly #open = new Map<string, OpenGroup>();
  readonly #judging = new Map<string, Promise<void>>();
  /** Nobody waits for a judgement, so it has a thread apart from the work that someone waits for. */
  readonly #threads: Record<"judging" | "awaited", Threads>;
  readonly #stopSweeping: () => Promise<void>;
  #isClosed = false;

  /** `onErased` is given the codes of the tables from which a name has been erased. */
  constructor(
    { groups: store, scrub }: Pick<Store, "groups" | "scrub">,
    report: (error: unknown) => void,
    onErased: (tables: string[]) => void,
  ) {
    this.#onErased = onErased;
    this.store = store;
    this.scrub = scrub;
    this.#report = report;
    this.#threads = {
      judging: threadPool(1, WORKER, report),
      awaited: threadPool(2, WORKER, report),
    };
    this.#stopSweeping = hourly(() => store.expire(Date.now() - KEEP_MS).catch(report));
  }

  /** What a key opens. Any use keeps its group from expiring. */
  async find(digest: string): Promise<Access | null> {
    const access = await this.store.find(digest);
    const now = Date.now();
    // A database that cannot be written can still be read.
    if (access && now - access.used > DAY_MS)
      await this.store.touch(access.id, now).catch(this.#report);
    return access;
  }

  /** Answers from the group as it is stored, after the event if there is one. */
  async ask<T>(
    { id, revision }: Pick<Access, "id" | "revision">,
    event: Asked | null,
    answer: Answer<T>,
  ): Promise<Verdict<T>> {
    const group = this.#open.get(id) ?? new OpenGroup(id, this.store, this.#onErased);
    const isOpening = !this.#open.delete(id);
    this.#open.set(id, group);
    const verdict = await group.ask(revision, event, answer);
    if (isOpening) this.#makeRoom();
    if (group.hasUnjudged && !this.#judging.has(id)) {
      const judging = this.#judge(id, group).catch(
        (error) => this.#isClosed || this.#report(error),
      );
      this.#judging.set(
        id,
        judging.then(() => void this.#judging.delete(id)),
      );
    }
    return verdict;
  }

  inThread<Name extends keyof Tasks>(
    name: Name,
    input: Parameters<Tasks[Name]>[0],
  ): Promise<ReturnType<Tasks[Name]>> {
    return this.#threads[name === "judge" ? "judging" : "awaited"].run({ name, input });
  }

  async remove(id: string): Promise<void> {
    await this.store.remove(id);
    this.#open.delete(id);
  }

  /** Resolves once nothing more is being written in the background. */
  async close(): Promise<void> {
    this.#isClosed = true;
    const closing = Object.values(this.#threads).map((threads) => threads.close());
    await Promise.all([...closing, this.#stopSweeping(), ...this.#judging.values()]);
  }

  #makeRoom(): void {
    let entries = [...this.#open.values()].reduce((sum, { position }) => sum + position, 0);
    for (const [id, { position }] of [...this.#open].slice(0, -1)) {
      if (entries <= MOST_OPEN.entries && this.#open.size <= MOST_OPEN.groups) return;
      this.#open.delete(id);
      entries -= position;
    }
  }

  /** Judges each game once, oldest first, and stores the judgements in the group's log. */
  async #judge(id: string, group: OpenGroup): Promise<void> {
    await pause(GATHER_MS);
    while (!this.#isClosed) {
      const waiting = await group.ask(0, null, ({ unjudged }) => ok(unjudged));
      const [from] = waiting.ok ? waiting.value.keys() : [];
      if (!waiting.ok || from === undefined) return;
      const entries = await this.store.records(id, from, RECORDS_A_TASK);
      const records = entries.flatMap(({ position, record }) =>
        record && waiting.value.has(position) ? [{ position, record }] : [],
      );
      if (records.length === 0 || this.#isClosed) return;
      const judged = await this.inThread("judge", records);
      if (!(await group.ask(0, judged, () => ok(null))).ok) return;
    }
  }
}
