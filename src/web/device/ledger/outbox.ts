// Changes wait here until the server has accepted them. Their ids make sending twice harmless.
import type { ResultChange } from "../../../group/api.js";
import type { LedgerRefusal, Verdict } from "../../../ledger/refusals.js";
import { type Connect, type Outgoing, type Transaction, transact } from "./database.js";

/** Sends one change to a group. */
export type Deliver = (group: string, change: ResultChange) => Promise<Verdict<unknown>>;

/** These say nothing of the change, which waits for a connection, a new link or a repair. */
const OUT_OF_REACH: readonly LedgerRefusal["code"][] = ["unavailable", "wrong-key", "damaged"];

export function resultIn(change: ResultChange): string | number {
  return change.type === "entered" ? change.id : change.result;
}

export async function enqueue(
  transaction: Transaction,
  group: string,
  change: ResultChange,
): Promise<void> {
  await transaction.objectStore("outbox").add({ group, change } as Outgoing);
}

function isAbout({ group, change }: Outgoing, other: Outgoing): boolean {
  return group === other.group && resultIn(change) === resultIn(other.change);
}

/** The next change that was made on top of this one. */
function successorOf(entry: Outgoing, all: readonly Outgoing[]): Outgoing | undefined {
  return all.find(
    (other) =>
      isAbout(entry, other) &&
      other.change.type !== "entered" &&
      other.change.seen === entry.change.change,
  );
}

/** One change that does what a refused one and its successor would have. Null if that is nothing. */
function joined(refused: ResultChange, later: ResultChange): ResultChange | null {
  if (later.type !== "corrected") {
    return refused.type === "entered" ? null : ({ ...later, seen: refused.seen } as ResultChange);
  }
  const playedAt = later.playedAt ?? ("playedAt" in refused ? refused.playedAt : undefined);
  if (refused.type !== "entered") return { ...later, playedAt, seen: refused.seen };
  const { change, record, people } = later;
  return { ...refused, change, record, people, playedAt: playedAt ?? refused.playedAt };
}

/** Forgets that a game went to a group, with all that waits to follow it there. */
async function unlink(transaction: Transaction, entry: Outgoing): Promise<void> {
  const [outbox, links] = [transaction.objectStore("outbox"), transaction.objectStore("links")];
  for (const other of await outbox.getAll())
    if (isAbout(entry, other)) await outbox.delete(other.key);
  const id = String(resultIn(entry.change));
  const others = (await links.get(id))?.filter(({ group }) => group !== entry.group) ?? [];
  await (others.length > 0 ? links.put(others, id) : links.delete(id));
}

export class Outbox {
  readonly #connect: Connect;
  readonly #deliver: Deliver;
  readonly #onChanged: () => void;
  #sending: Promise<unknown> = Promise.resolve();

  constructor(connect: Connect, deliver: Deliver, onChanged: () => void) {
    this.#connect = connect;
    this.#deliver = deliver;
    this.#onChanged = onChanged;
  }

  /** Oldest first. */
  async waiting(): Promise<Outgoing[]> {
    return (await this.#connect()).getAll("outbox");
  }

  add(group: string, change: ResultChange): Promise<void> {
    return this.#write((transaction) => enqueue(transaction, group, change));
  }

  /** Its author has seen the refusal, and wants it sent all the same: on the version `seen`, if given. */
  insist({ key, group, change }: Outgoing, seen?: string): Promise<void> {
    const again = seen === undefined || change.type === "entered" ? change : { ...change, seen };
    return this.#write(async (transaction) => {
      const outbox = transaction.objectStore("outbox");
      if (await outbox.getKey(key)) await outbox.put({ key, group, change: again });
    });
  }

  drop(entry: Outgoing): Promise<void> {
    return this.#write((transaction) =>
      entry.change.type === "entered"
        ? unlink(transaction, entry)
        : transaction.objectStore("outbox").delete(entry.key),
    );
  }

  /** Sends what waits, in order. Gives the groups that are out of reach, which hold up no others. */
  send(): Promise<ReadonlySet<string>> {
    const sent = this.#sending.then(() => this.#sendAll());
    this.#sending = sent.catch(() => undefined);
    return sent;
  }

  async #write(write: (transaction: Transaction) => Promise<unknown>): Promise<void> {
    await transact(await this.#connect(), write);
    this.#onChanged();
  }

  /** A refused change that its author has changed again since gives way to the two as one. */
  async #joinRefused(transaction: Transaction): Promise<void> {
    const outbox = transaction.objectStore("outbox");
    const all = await outbox.getAll();
    for (const entry of all) {
      const later = entry.refusal && successorOf(entry, all);
      if (!later) continue;
      let [last, change] = [later, joined(entry.change, later.change)];
      // A game that was reopened may have been finished again.
      for (let next = successorOf(last, all); !change && next; next = successorOf(last, all)) {
        await outbox.delete(last.key);
        [last, change] = [next, joined(entry.change, next.change)];
      }
      await outbox.delete(entry.key);
      await (change
        ? outbox.put({ key: last.key, group: last.group, change })
        : unlink(transaction, entry));
    }
  }

  async #sendAll(): Promise<ReadonlySet<string>> {
    const outOfReach = new Set<string>();
    for (let hasRefusals = true; hasRefusals; ) {
      hasRefusals = false;
      await transact(await this.#connect(), (transaction) => this.#joinRefused(transaction));
      const refused: Outgoing[] = [];
      for (const entry of await this.waiting()) {
        const { key, group, change, refusal } = entry;
        if (refusal || outOfReach.has(group)) continue;
        // What follows a refused change waits to be joined to it.
        if (refused.some((other) => isAbout(entry, other))) continue;
        const answer = await this.#deliver(group, change);
        if (!answer.ok && OUT_OF_REACH.includes(answer.error.code)) outOfReach.add(group);
        else {
          await this.#write(async (transaction) => {
            const outbox = transaction.objectStore("outbox");
            if (answer.ok) await outbox.delete(key);
            else if (await outbox.getKey(key))
              await outbox.put({ ...entry, refusal: answer.error });
          });
          if (!answer.ok) hasRefusals = refused.push(entry) > 0;
        }
      }
    }
    return outOfReach;
  }
}
