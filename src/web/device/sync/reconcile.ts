// One step of keeping History with the profile: take in what has come, and put what it lacks in the outbox.
import type { WhoIsWho } from "../../../ledger/files.js";
import { gameOf } from "../../../ledger/ledger.js";
import { findPerson, personOf, rosterOf } from "../../../ledger/people.js";
import { continues, type LoggedFact } from "../../../profile/history.js";
import { YOU } from "../../../record/default-names.js";
import type { Extras } from "../files/history-file.js";
import type { History } from "../ledger/history.js";
import { enqueue, PROFILE } from "../ledger/outbox.js";
import { randomId } from "../random.js";
import { deletedSince, idsByKey, type Known, markOf, positionIn, unsentFacts } from "./facts.js";
import { newsIn } from "./news.js";
import { settleClashes, takeGames } from "./take-games.js";
import { type Asked, matchPeople, numberNamesakes, takePeople } from "./take-people.js";

export interface Read {
  readonly edition: string;
  /** The position that the facts follow. */
  readonly after: number;
  readonly stamp: string;
  readonly facts: readonly LoggedFact[];
  readonly extras: Extras;
  readonly whoIsWho?: WhoIsWho;
}

export interface Reconciled {
  /** False once the profile has all that this device has. */
  readonly hasMore: boolean;
  readonly renames: readonly (readonly [from: string, to: string])[];
}

/** It stores nothing if it has to ask who is who. */
export function reconcile(history: History, read: Read): Promise<Asked | Reconciled> {
  const { edition, after, stamp, facts, extras } = read;
  return history.change(async (changing) => {
    const { ledger, transaction } = changing;
    const [head, outbox] = [transaction.objectStore("head"), transaction.objectStore("outbox")];
    const stored = (await head.get("profile")) as Known | undefined;
    // Another tab has got there first.
    if (positionIn(stored, edition) !== after) return { hasMore: true, renames: [] };
    const known: Known =
      stored && continues(edition, stored.edition)
        ? stored
        : { version: 1, by: randomId(), edition, position: 0, people: {}, marks: {} };

    const isDamaged = history.unreadable.length > 0;
    const changed = new Map<string, unknown>();
    for (const [key, { by, fact }] of new Map(facts.map((each) => [each.fact[0], each]))) {
      if (by === known.by) known.marks[key] = markOf(fact);
      // After a merge the whole log is read again.
      else if (after > 0 || markOf(fact) !== known.marks[key]) changed.set(key, fact[1]);
    }
    const news = newsIn(changed);
    // After two profiles have merged, the first device to answer does so for the others.
    const { matched } = known.marks;
    const isMatched = matched === edition || (!!matched && changed.get("matched") === edition);
    const mustMatch = !isMatched && ledger.results.some(gameOf);
    const whoIsWho = read.whoIsWho ?? (mustMatch ? matchPeople(ledger, known, news) : new Map());
    if ("questions" in whoIsWho) return whoIsWho;

    const before = rosterOf(ledger).map(({ id, name }) => ({ id, name }));
    takePeople(changing, known, news, whoIsWho);
    // What is not taken is marked as known all the same, so its deletion is sent again.
    const isDeleted = deletedSince(ledger, stored, isDamaged);
    const games = [...news.games].filter(
      ([key, game]) => typeof game === "string" || !isDeleted(key, game.changedAt),
    );
    await takeGames(changing, known, new Map(games), matched === edition);
    for (const fact of changed) {
      if (!fact[0].startsWith("game:") || news.games.has(fact[0]))
        known.marks[fact[0]] = markOf(fact);
    }
    await settleClashes(changing, known);
    numberNamesakes(changing, known);
    Object.assign(known, {
      edition,
      stamp,
      readAt: Date.now(),
      position: facts.at(-1)?.position ?? after,
    });
    await head.put(known, "profile");

    for (const { key, group } of await outbox.getAll())
      if (group === PROFILE) await outbox.delete(key);
    const unsent = await unsentFacts(changing, known, extras, isDamaged);
    if (unsent.length > 0) {
      const to = { result: edition, seen: known.position, stamp, by: known.by };
      await enqueue(transaction, PROFILE, {
        type: "kept",
        change: randomId(),
        ...to,
        facts: unsent,
      });
    }
    const own = findPerson(ledger, idsByKey(ledger, known).get(String(changed.get("own"))));
    const renames = before.map(({ id, name }) => [name, personOf(ledger, id).name] as const);
    // Whoever plays as "You" on the other devices does so here, unless someone else has.
    if (own && extras.ownName === YOU && !before.some(({ name }) => name === YOU))
      renames.push([YOU, own.name]);
    return { hasMore: unsent.length > 0, renames: renames.filter(([from, to]) => from !== to) };
  });
}
