import { setTimeout as pause } from "node:timers/promises";
import type { PrivateTable } from "../../table/private-table.js";
import { seatOf, type Table } from "../../table/state.js";
import { type Wait, waitAt } from "../../table/waiting.js";
import { DAY_MS } from "../hourly.js";
import type { Pusher, Reminder } from "./pusher.js";

/** Long enough for a reload, or for a page to come back to a restarted server. */
const GRACE_MS = 5000;
/** Long enough to hear who is at the table on other processes. */
const ROLL_CALL_MS = 1000;
/** The pauses between tries. After the last, it is left to the hourly look at all tables. */
const RETRIES_MS = [4000, 15_000, 60_000, 300_000];
/** For this long after a table has changed, the server sees to it that its players are told. */
export const NEWS_MS: number = DAY_MS;

/** What reminders need of their room. */
interface Surroundings {
  readonly pusher: Pusher;
  servedSince(): number;
  /** Keeps the room open until the function that it gives is called. */
  hold(code: string): () => void;
  report(error: unknown): void;
}

type Reason = Pick<Reminder, "kind" | "wait">;

/** The names are looked up for each try, since one may have been erased by then. */
type Planned = Omit<Reminder, "names">;

/** The name of a wait follows from the log, so every process gives it the same one. */
function reasonFor(table: Table, wait: Wait | null, member: number): Reason | null {
  const { match, members } = table;
  const isNews = match && seatOf(match, member) >= 0 && Date.now() - match.since < NEWS_MS;
  const over = isNews ? ({ kind: "over", wait: `over-${match.id}` } as const) : null;
  if (match?.stopped) return over;
  if (!wait?.members.includes(member)) return null;
  if (wait.why === "over") return over;
  if (wait.why !== "start") return { kind: "turn", wait: wait.id };
  // A host who has only added a computer is still waiting for a friend.
  const other = members.find(({ id, bot }) => id !== member && !bot);
  return other ? { kind: "ready", wait: `start-${other.id}` } : null;
}

/** Decides whom one table calls back, and when. Play never waits for it. */
export class Reminders {
  readonly #around: Surroundings;
  readonly #openedAt = Date.now();
  /** What each person has been, or is about to be, reminded of, or the end that they have seen. */
  readonly #current = new Map<number, Planned & { isSeen: boolean }>();
  readonly #lookedAt = new Map<number, number>();
  #looking: readonly number[] = [];
  #members: Table["members"] = [];

  constructor(around: Surroundings) {
    this.#around = around;
  }

  /** Call it whenever the table has changed, or who is looking at it. */
  review({ table, keys }: PrivateTable, looking: readonly number[]): void {
    const { pusher, hold, report } = this.#around;
    if (pusher.closing.aborted) return;
    const { code, members, position } = table;
    for (const member of this.#looking) this.#lookedAt.set(member, Date.now());
    this.#looking = looking;
    this.#members = members;

    for (const member of this.#current.keys()) if (!keys.has(member)) this.#current.delete(member);
    const wait = waitAt(table);
    for (const [member, key] of keys) {
      const [reason, known] = [reasonFor(table, wait, member), this.#current.get(member)];
      const isSeen = looking.includes(member);
      // A turn still waits for someone who has seen it, and a result does not.
      if (!reason || (isSeen && reason.kind !== "over")) this.#current.delete(member);
      else if (reason.wait !== known?.wait || (isSeen && !known.isSeen)) {
        const reminder = { ...reason, code, member, key, position, isSeen };
        this.#current.set(member, reminder);
        const release = hold(code);
        const work = isSeen ? pusher.store.settle(reminder) : this.#remind(reminder);
        pusher.inBackground(work.catch(report).finally(release));
      }
    }
  }

  /** Lets the next review take up again whatever nobody has been told of. */
  forget(): void {
    for (const [member, { isSeen }] of this.#current) if (!isSeen) this.#current.delete(member);
  }

  async #remind(reminder: Planned): Promise<void> {
    const { pusher, servedSince } = this.#around;
    if (!(await pusher.isOwed(reminder))) return;
    const lastChance = Math.max(this.#lookedAt.get(reminder.member) ?? 0, servedSince());
    const due = Math.max(lastChance + GRACE_MS, this.#openedAt + ROLL_CALL_MS);
    for (const [tries, delay] of [Math.max(0, due - Date.now()), ...RETRIES_MS].entries()) {
      await pause(delay, null, { signal: pusher.closing }).catch(() => {});
      // A server that stops sends what it has been holding back, and leaves the rest to the next.
      if (tries > 0 && pusher.closing.aborted) return;
      if (this.#current.get(reminder.member) !== reminder) return;
      const others = this.#members.filter(({ id }) => id !== reminder.member);
      if (await pusher.send({ ...reminder, names: others.map(({ name }) => name) })) return;
    }
  }
}
