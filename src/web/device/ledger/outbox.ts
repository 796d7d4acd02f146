// Changes wait here until the server has accepted them. Their ids make sending twice harmless.
import type { ResultChange } from "../../../group/api.js";
import type { Seating } from "../../../ledger/ledger.js";
import type { LedgerRefusal, Verdict } from "../../../ledger/refusals.js";
import type { ResultView } from "../../../ledger/views.js";
import { type Connect, type Link, type Outgoing, type Transaction, transact } from "./database.js";

/** In place of a group, for the changes that go to the profile's History. */
export const PROFILE = "profile";

type Sent = Outgoing["change"];
type Answer = Verdict<ResultView | undefined>;

/** Sends one change. A group gives the result as it then stands. */
export type Deliver = (group: string, change: Sent) => Promise<Answer>;

/** These say nothing of the change, which waits for a connection, a new link or a repair. */
const OUT_OF_REACH: readonly LedgerRefusal["code"][] = ["unavailable", "wrong-key", "damaged"];

export function resultIn(change: Sent): string {
  return change.type === "entered" ? change.id : String(change.result);
}

export async function enqueue(
  transaction: Transaction,
  group: string,
  change: Sent,
  seating?: Seating,
): Promise<void> {
  await transaction.objectStore("outbox").add({ group, change, seating } as Outgoing);
}

/** A link that also knows who these players are in the group. What it knew already stands. */
export function withPeople(link: Link, inHistory: Seating, inGroup: Seating): Link {
  const pairs = inHistory.map((own, seat) => [own, inGroup[seat]]);
  const added = Object.fromEntries(pairs.filter((pair) => pair.every(Boolean)));
  return { ...link, people: { ...added, ...link.people } };
}

/** Replaces the link from an entry's game to its group, if there is one. */
async function relink(
  transaction: Transaction,
  { group, change }: Outgoing,
  replace: (link: Link) => Link[],
): Promise<void> {
  const [store, id] = [transaction.objectStore("links"), resultIn(change)];
  const links = (await store.get(id))?.flatMap((link) =>
    link.group === group ? replace(link) : link,
  );
  await (links?.length ? store.put(links, id) : store.delete(id));
}

/** An entry, and each change that was made on top of it in turn. */
function chainFrom(first: Outgoing, all: readonly Outgoing[]): Outgoing[] {
  const next = all.find(
    ({ group, change }) =>
      group === first.group && change.type !== "entered" && change.seen === first.change.change,
  );
  return next ? [first, ...chainFrom(next, all)] : [first];
}

/** One entry that does what a refused one and all that was made on top of it would have. */
function asOne(chain: readonly Outgoing[]): Outgoing {
  const changes = chain.map(({ change }) => change);
  const [first, last] = [changes[0], changes[changes.length - 1]];
  const playedAt = changes.flatMap((each) => ("playedAt" in each && each.playedAt) || []).at(-1);
  const entry = { ...chain[0], seating: chain[chain.length - 1].seating, refusal: undefined };
  if ("seen" in first)
    return { ...entry, change: { ...last, playedAt, seen: first.seen } as ResultChange };
  // A game that was reopened has nothing to send, so its refusal stands until it is finished again.
  if (last.type !== "corrected") return { ...chain[0], change: { ...first, change: last.change } };
  const { change, record, people } = last;
  return {
    ...entry,
    change: { ...first, change, record, people, playedAt: playedAt ?? first.playedAt },
  };
}

/** A refused change that its author has changed again gives way to the two as one. True if any did. */
async function joinRefused(transaction: Transaction): Promise<boolean> {
  const outbox = transaction.objectStore("outbox");
  const all = await outbox.getAll();
  const followers = all.filter(({ change }) => change.type !== "entered");
  const chains = all.map((entry) => (entry.refusal ? chainFrom(entry, followers) : []));
  const chain = chains.find(({ length }) => length > 1);
  if (!chain) return false;
  for (const { key } of chain) await outbox.delete(key);
  await outbox.put(asOne(chain));
  return true;
}

/** An accepted change leaves the outbox, and says who its newcomers are. A refusal is stored. */
async function noteAnswer(
  transaction: Transaction,
  entry: Outgoing,
  answer: Answer,
): Promise<void> {
  const outbox = transaction.objectStore("outbox");
  const { key, change, seating = [] } = entry;
  // Another tab may have dealt with it meanwhile.
  const stored = await outbox.get(key);
  if (!stored || stored.change.change !== change.change) return;
  if (!answer.ok) return void (await outbox.put({ ...stored, refusal: answer.error }));
  await outbox.delete(key);
  if (!answer.value) return;
  const version = answer.value.changes.find(({ id }) => id === change.change);
  const people = version?.game.seats.map(({ person }) => person) ?? [];
  await relink(transaction, entry, (link) => [withPeople(link, seating, people)]);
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
  insist({ refusal: _, ...entry }: Outgoing<ResultChange>, seen?: string): Promise<void> {
    const change = seen && "seen" in entry.change ? { ...entry.change, seen } : entry.change;
    return this.#write(async (transaction) => {
      const outbox = transaction.objectStore("outbox");
      if (await outbox.getKey(entry.key)) await outbox.put({ ...entry, change });
    });
  }

  /** Its author gives it up, with all that was made on top of it. */
  drop(entry: Outgoing): Promise<void> {
    return this.#write(async (transaction) => {
      const outbox = transaction.objectStore("outbox");
      for (const { key } of chainFrom(entry, await outbox.getAll())) await outbox.delete(key);
      // The group never had the game, so it can be sent there afresh.
      if (entry.change.type === "entered") await relink(transaction, entry, () => []);
    });
  }

  /** Sends what waits, in order. Gives the groups that are out of reach, which hold up no others. */
  send(): Promise<ReadonlySet<string>> {
    const sent = this.#sending.then(() => this.#sendAll());
    this.#sending = sent.catch(() => undefined);
    return sent;
  }

  async #write(write: (transaction: Transaction) => Promise<void>): Promise<void> {
    await transact(await this.#connect(), write);
    this.#onChanged();
  }

  async #sendAll(): Promise<ReadonlySet<string>> {
    const outOfReach = new Set<string>();
    for (;;) {
      for (const entry of await this.waiting()) {
        if (entry.refusal || outOfReach.has(entry.group)) continue;
        const answer = await this.#deliver(entry.group, await this.#addressed(entry));
        if (!answer.ok && OUT_OF_REACH.includes(answer.error.code)) outOfReach.add(entry.group);
        else await this.#write((transaction) => noteAnswer(transaction, entry, answer));
      }
      if (!(await transact(await this.#connect(), joinRefused))) return outOfReach;
      this.#onChanged();
    }
  }

  /** With the ids of those who were new to the group when the change was made. */
  async #addressed({ group, change, seating }: Outgoing): Promise<Sent> {
    if (change.type !== "corrected" || !seating) return change;
    const links = await (await this.#connect()).get("links", resultIn(change));
    const known = links?.find((link) => link.group === group)?.people ?? {};
    const people = seating.map((own, seat) => change.people?.[seat] ?? (own && known[own]) ?? null);
    return { ...change, people };
  }
}
