import { setTimeout as pause } from "node:timers/promises";
import type { PrivateTable } from "../../table/private-table.js";
import { seatOf, type Table } from "../../table/state.js";
import { waitAt } from "../../table/waiting.js";
import type { Pusher, Reminder } from "./pusher.js";

/** Long enough for a reload, or for a page to come back to a restarted server. */
const GRACE_MS = 5000;
/** Long enough to hear who is at the table on other processes. */
const ROLL_CALL_MS = 1000;

/** What reminders need of their room. */
interface Surroundings {
  readonly pusher: Pusher;
  servedSince(): number;
  /** Keeps the room open until the function that it gives is called. */
  hold(code: string): () => void;
  report(error: unknown): void;
}

type Wait = Pick<Reminder, "kind" | "wait">;

/** The name of a wait follows from the log, so every process gives it the same one. */
function waitFor(table: Table, member: number, missedEnd: boolean): Wait | null {
  const { match, members } = table;
  const over = match && missedEnd ? ({ kind: "over", wait: `over-${match.id}` } as const) : null;
  if (match?.stopped) return over;
  const wait = waitAt(table);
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
  /** What each person who is not looking has been, or is about to be, reminded of. */
  readonly #current = new Map<number, Wait>();
  readonly #lookedAt = new Map<number, number>();
  #looking: readonly number[] = [];
  /** The match that was last seen under way, and who has looked at the table since it ended. */
  #watched = { match: 0, sawEnd: new Set<number>() };

  constructor(around: Surroundings) {
    this.#around = around;
  }

  /** Call it whenever the table has changed, or who is looking at it. */
  review({ table, keys }: PrivateTable, looking: readonly number[]): void {
    if (this.#around.pusher.closing.aborted) return;
    const { code, match, members, position } = table;
    for (const member of this.#looking) this.#lookedAt.set(member, Date.now());
    this.#looking = looking;
    if (match && match.phase !== "over") this.#watched = { match: match.id, sawEnd: new Set() };
    const ended = match?.phase === "over" && match.id === this.#watched.match && match;
    if (ended) for (const member of looking) this.#watched.sawEnd.add(member);

    for (const member of this.#current.keys()) if (!keys.has(member)) this.#current.delete(member);
    for (const [member, key] of keys) {
      const missedEnd = !!ended && seatOf(ended, member) >= 0 && !this.#watched.sawEnd.has(member);
      const wait = looking.includes(member) ? null : waitFor(table, member, missedEnd);
      if (!wait) this.#current.delete(member);
      if (!wait || wait.wait === this.#current.get(member)?.wait) continue;
      const names = members.filter(({ id }) => id !== member).map(({ name }) => name);
      const reminder = { ...wait, code, member, key, position, names };
      this.#current.set(member, reminder);
      this.#around.pusher.inBackground(this.#remind(reminder));
    }
  }

  async #remind(reminder: Reminder): Promise<void> {
    const { pusher, hold, servedSince, report } = this.#around;
    const release = hold(reminder.code);
    try {
      if (!(await pusher.canReach(reminder))) return;
      const lastChance = Math.max(this.#lookedAt.get(reminder.member) ?? 0, servedSince());
      const due = Math.max(lastChance + GRACE_MS, this.#openedAt + ROLL_CALL_MS);
      // A server that stops sends what it has been holding back.
      await pause(Math.max(0, due - Date.now()), null, { signal: pusher.closing }).catch(() => {});
      if (this.#current.get(reminder.member) === reminder) await pusher.send(reminder);
    } catch (error) {
      report(error);
    } finally {
      release();
    }
  }
}
