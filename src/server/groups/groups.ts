import { setTimeout as pause } from "node:timers/promises";
import type { Asked } from "../../group/events.js";
import { KEEP_YEARS } from "../../group/limits.js";
import type { Judged } from "../../ledger/changes.js";
import type { Verdict } from "../../ledger/refusals.js";
import { ok } from "../../rules/result.js";
import { DAY_MS, hourly } from "../hourly.js";
import { MOST_OPEN } from "../limits.js";
import { DamagedLog } from "../log/log.js";
import type { Access, GroupStore } from "../store/group-store.js";
import type { Store } from "../store/store.js";
import { type Threads, threadPool } from "../threads.js";
import { type Answer, type LongAnswer, OpenGroup, type Work } from "./open-group.js";
import type { tasks } from "./worker.js";

type Tasks = typeof tasks;

const WORKER = new URL("./worker.js", import.meta.url).href;
/** With a leap day in each year, and a day more since use is noted only once a day. */
const KEEP_MS = (KEEP_YEARS * 366 + 1) * DAY_MS;
/** Groups are read one at a time in each class of length, so that a short one never waits for a long one. */
const LENGTHS = [100, 1000, 10_000];
/** Results that arrive within this time are judged together. */
const GATHER_MS = 250;
const RECORDS_A_TASK = 100;

function firstOf(unjudged: ReadonlyMap<number, unknown>): number[] {
  const positions: number[] = [];
  for (const position of unjudged.keys()) if (positions.push(position) === RECORDS_A_TASK) break;
  return positions;
}

/** All the groups of one process. */
export class Groups {
  readonly store: GroupStore;
  readonly scrub: Store["scrub"];
  readonly hasRoom: Store["hasRoom"];
  readonly #onErased: (tables: string[]) => void;
  readonly #report: (error: unknown) => void;
  /** In order of last use. */
  readonly #open = new Map<string, OpenGroup>();
  /** The last in line, for each kind of work that takes turns. */
  readonly #lines = new Map<number | "judging", Promise<unknown>>();
  readonly #judging = new Map<string, Promise<void>>();
  /** Nobody waits for a judgement, so it has a thread apart from the work that someone waits for. */
  readonly #threads: Record<"judging" | "awaited", Threads>;
  readonly #stopSweeping: () => Promise<void>;
  #reserved = 0;
  #isClosed = false;

  /** `onErased` is given the codes of the tables from which a name has been erased. */
  constructor(
    { groups: store, scrub, hasRoom }: Pick<Store, "groups" | "scrub" | "hasRoom">,
    report: (error: unknown) => void,
    onErased: (tables: string[]) => void,
  ) {
    this.#onErased = onErased;
    this.store = store;
    this.scrub = scrub;
    this.hasRoom = hasRoom;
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
  ask<T>(
    { id, revision }: Pick<Access, "id" | "revision">,
    event: Asked | null,
    answer: Answer<T>,
  ): Promise<Verdict<T>> {
    return this.#using(id, (group) => group.ask(revision, event, answer));
  }

  askInSteps<T>({ id, revision }: Access, answer: LongAnswer<T>): Promise<Verdict<T>> {
    return this.#using(id, (group) => group.askInSteps(revision, answer));
  }

  askAll<T>({ id, revision }: Access, work: Work<T>): Promise<Verdict<T>> {
    return this.#using(id, (group) => group.askAll(revision, work));
  }

  async #using<T>(id: string, ask: (group: OpenGroup) => Promise<T>): Promise<T> {
    const group = this.#open.get(id) ?? this.#newCopy(id);
    this.#open.delete(id);
    this.#open.set(id, group);
    const { weight } = group;
    const verdict = await ask(group);
    if (group.weight !== weight) this.#makeRoom(group);
    if (group.hasUnjudged && !this.#judging.has(id)) {
      const judging = this.#judge(id).catch((error) => this.#isClosed || this.#report(error));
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

  /** Keeps this much of the open groups' memory free, for an import. Small groups keep a tenth. */
  reserve(weight: number): void {
    this.#reserved = Math.min(weight, 0.9 * MOST_OPEN.weight);
    this.#makeRoom();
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

  #newCopy(id: string): OpenGroup {
    const group: OpenGroup = new OpenGroup(id, this.store, {
      onErased: this.#onErased,
      inTurn: (entries, read) =>
        this.#inTurn(
          LENGTHS.findIndex((most) => entries <= most),
          read,
        ),
      makeRoom: () => this.#makeRoom(group),
      hasRoom: () => this.hasRoom(),
    });
    return group;
  }

  #inTurn<T>(line: number | "judging", work: () => Promise<T>): Promise<T> {
    const done = (this.#lines.get(line) ?? Promise.resolve()).then(work);
    this.#lines.set(
      line,
      done.catch(() => {}),
    );
    return done;
  }

  #makeRoom(wanted?: OpenGroup): void {
    let weight = this.#reserved;
    for (const group of this.#open.values()) weight += group.weight;
    for (const [id, group] of this.#open) {
      if (weight <= MOST_OPEN.weight && this.#open.size <= MOST_OPEN.groups) return;
      if (group === wanted || group.isLoading) continue;
      this.#open.delete(id);
      weight -= group.weight;
    }
  }

  /** Judges each game once, oldest first, and stores the judgements in the group's log. Groups take turns. */
  async #judge(id: string): Promise<void> {
    await pause(GATHER_MS);
    for (;;) {
      // A group that has left memory goes on when it is next opened.
      const waiting = await this.#open
        .get(id)
        ?.ask(0, null, ({ unjudged }) => ok(firstOf(unjudged)));
      if (!waiting?.ok || waiting.value.length === 0) return;
      const judged = await this.#inTurn("judging", () =>
        this.#judgeSome(id, waiting.value)
          .catch(() => null)
          .then((some) => some ?? this.#judgeOne(id, waiting.value[0])),
      );
      const stored = judged && (await this.#open.get(id)?.ask(0, judged, () => ok(null)));
      if (!stored?.ok) return;
    }
  }

  async #judgeSome(id: string, waiting: number[]): Promise<Judged | null> {
    if (this.#isClosed) return null;
    const entries = await this.store.records(id, waiting[0], RECORDS_A_TASK);
    const records = entries.flatMap(({ position, record }) =>
      record && waiting.includes(position) ? [{ position, record }] : [],
    );
    return records.length === 0 || this.#isClosed ? null : this.inThread("judge", records);
  }

  /** A game whose record is damaged is given up, so that those after it are still judged. */
  async #judgeOne(id: string, position: number): Promise<Judged | null> {
    if (this.#isClosed) return null;
    try {
      const record = await this.store.record(id, position);
      if (!record || this.#isClosed) return null;
      return await this.inThread("judge", [{ position, record: JSON.stringify(record) }]);
    } catch (error) {
      if (!(error instanceof DamagedLog)) throw error;
      this.#report(error);
      return { type: "judged", games: [{ position, unit: null, exact: false, seats: [] }] };
    }
  }
}
