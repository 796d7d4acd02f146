// One step of keeping History with the profile: take in what has come, and put what it lacks in the outbox.
import * as v from "valibot";
import { checked, parseShape, whole } from "../../../ledger/changes.js";
import { type Named, type Question, questionsAbout, type WhoIsWho } from "../../../ledger/files.js";
import { gameOf, type Ledger, lastChange, type PersonId } from "../../../ledger/ledger.js";
import { findPerson, personOf, rosterOf } from "../../../ledger/people.js";
import { continues, type LoggedFact } from "../../../profile/history.js";
import { isDefaultName, YOU } from "../../../record/default-names.js";
import { checkRecord } from "../../../record/record.js";
import { nameKey } from "../../../rules/players.js";
import type { Extras } from "../files/history-file.js";
import { tellGroups } from "../files/tasks.js";
import { deleteResults } from "../ledger/deletions.js";
import { personNamed } from "../ledger/finish.js";
import type { Changing, History } from "../ledger/history.js";
import { enqueue, PROFILE } from "../ledger/outbox.js";
import { randomId } from "../random.js";
import type { Known } from "./facts.js";
import {
  deletedSince,
  gameFact,
  intoOf,
  keyOf,
  markOf,
  NONE,
  positionIn,
  REMOVED,
  resultsByKey,
  unsentFacts,
} from "./facts.js";

const BATCH = "profile";

const time = v.pipe(whole, v.maxValue(Date.UTC(10_000, 0)));
const gameSchema = v.object({
  id: v.string(),
  print: v.string(),
  finishedAt: time,
  changedAt: v.optional(time),
  people: v.array(v.nullable(v.string())),
  ownSeat: v.optional(whole),
  record: v.pipe(v.unknown(), checked(checkRecord)),
});

/** The facts that other devices have changed, by kind and then by key. */
interface News {
  readonly names: Map<string, string>;
  readonly intos: Map<string, string>;
  /** A text is the mark of a version that was deleted. */
  readonly games: Map<string, v.InferOutput<typeof gameSchema> | string>;
}

export interface Read {
  readonly edition: string;
  /** The position that the facts follow. */
  readonly after: number;
  readonly stamp: string;
  readonly facts: readonly LoggedFact[];
  readonly extras: Extras;
  readonly whoIsWho?: WhoIsWho;
}

export interface Asked {
  readonly questions: Question[];
  readonly roster: Named[];
}

export interface Reconciled {
  /** False once the profile has all that this device has. */
  readonly hasMore: boolean;
  readonly renames: readonly (readonly [from: string, to: string])[];
}

function idsByKey(ledger: Ledger, known: Known): Map<string, PersonId> {
  return new Map(Array.from(ledger.people.keys(), (id) => [keyOf(known, id), id]));
}

/** Those who are new here, and were not merged into anyone. A question names them by their place, from 1. */
function strangersIn({ names, intos }: News, ids: ReadonlyMap<string, PersonId>): string[] {
  return [...names.keys()].filter((key) => !ids.has(key) && !intos.get(key));
}

/** Import's questions, about the profile's people. Games that both sides have may answer them all. */
function match(ledger: Ledger, known: Known, news: News): Asked | WhoIsWho {
  const strangers = strangersIn(news, idsByKey(ledger, known));
  function placeOf(key: string | null): PersonId | null {
    for (let steps = news.intos.size; steps > 0; steps--) key = news.intos.get(key ?? "") || key;
    return strangers.indexOf(key ?? "") + 1 || null;
  }
  const results = resultsByKey(ledger);
  const [tables, seenAs]: [(PersonId | null)[][], [PersonId, PersonId][]] = [[], []];
  for (const [key, game] of news.games) {
    if (typeof game === "string") continue;
    const [table, result] = [game.people.map(placeOf), results.get(key)];
    tables.push(table);
    const own = result && gameOf(result);
    if (own?.print !== game.print) continue;
    for (const [seat, theirs] of table.entries()) {
      const person = findPerson(ledger, own.seating[seat]);
      if (theirs && person) seenAs.push([theirs, person.id]);
    }
  }
  const people = strangers.map((key, at) => ({ id: at + 1, name: news.names.get(key) as string }));
  const roster = rosterOf(ledger).map(({ id, name }) => ({ id, name }));
  const questions = questionsAbout(people, tables, roster, seenAs);
  const isSeen = ({ id, suggested }: Question): boolean =>
    seenAs.some(([theirs, own]) => theirs === id && own === suggested);
  if (!questions.every(isSeen)) return { questions, roster };
  return new Map(questions.map(({ id, suggested }) => [id, suggested as PersonId]));
}

/** Everyone in the log gets an id of their own here, so that a merge can be undone on any device. */
function takePeople(
  { ledger, follow }: Changing,
  known: Known,
  news: News,
  whoIsWho: WhoIsWho,
): void {
  const ids = idsByKey(ledger, known);
  const strangers = strangersIn(news, ids);
  const names = new Map([...news.names].filter(([key]) => ids.has(key)));
  const intos = new Map(news.intos);
  const isUnsent = (id: PersonId): boolean =>
    !(`name:${keyOf(known, id)}` in known.marks || news.names.has(keyOf(known, id)));
  const answered = new Set(whoIsWho.values());

  for (const [key, theirs] of [...news.names].filter(([key]) => !ids.has(key))) {
    const [place, namesake] = [strangers.indexOf(key) + 1, personNamed(ledger, theirs)];
    // Someone whom two devices have each just met is one person, as on one device.
    const isMet = place && namesake && isUnsent(namesake) && !answered.has(namesake);
    const answer = whoIsWho.get(place) ?? (isMet ? namesake : theirs);
    const same = typeof answer === "number" ? findPerson(ledger, answer) : undefined;
    const id = same && isUnsent(same.id) ? same.id : ledger.lastPerson + 1;
    if (id !== same?.id) {
      follow({
        type: "joined",
        names: [typeof answer === "string" ? answer : theirs],
        people: [id],
      });
      if (same) intos.set(key, keyOf(known, same.id));
    }
    known.people[id] = key;
    ids.set(key, id);
    if (same && !isDefaultName(theirs)) names.set(keyOf(known, same.id), theirs);
  }

  for (const [key, name] of names) {
    const person = ids.get(key) as PersonId;
    if (ledger.people.get(person)?.name !== name) follow({ type: "renamed", person, name });
  }
  const moves = [...intos].flatMap(([key, into]) => {
    const person = ids.get(key);
    return person && intoOf(ledger, known, person) !== into ? { person, into } : [];
  });
  for (const { person } of moves) follow({ type: "readmitted", person });
  for (const { person, into: key } of moves) {
    const into = ids.get(key);
    if (key === REMOVED) follow({ type: "removed", person });
    // Two devices may each have merged one of a pair into the other.
    else if (into && personOf(ledger, into).id !== person) follow({ type: "merged", person, into });
  }
}

/** Where both sides have changed a game, the later version stands, and either stands over a deletion. */
async function takeGames(
  changing: Changing,
  known: Known,
  games: News["games"],
  isMatched: boolean,
): Promise<void> {
  const { ledger, make } = changing;
  const [ids, results] = [idsByKey(ledger, known), resultsByKey(ledger)];
  const [deleted, corrected]: string[][] = [[], []];
  for (const [key, game] of games) {
    let result = results.get(key);
    const own = gameFact(known, result);
    const [mark, earlier] = [markOf([key, own]), known.marks[key]];
    if (mark === markOf([key, game])) continue;
    if (typeof game === "string") {
      if (own && (mark === earlier || (isMatched && mark === game))) deleted.push(own.id);
      continue;
    }
    if (own && (mark !== earlier || !isMatched)) {
      if ((own.changedAt ?? 0) > (game.changedAt ?? 0)) continue;
      // Two files can give one id to different games.
      if (!earlier && own.print !== game.print && !game.changedAt) result = undefined;
    }
    const { record, finishedAt, changedAt = finishedAt, ownSeat } = game;
    const version = {
      record,
      batch: BATCH,
      at: new Date(changedAt).toISOString(),
      playedAt: new Date(finishedAt).toISOString(),
      people: game.people.map((person) => ids.get(person ?? "") ?? null),
    };
    if (result) {
      make({ type: "corrected", result: result.id, seen: result.changes.length, ...version });
      if (own && (own.print !== game.print || own.finishedAt !== finishedAt))
        corrected.push(own.id);
    } else {
      const id = ledger.resultsById.has(game.id) ? `${game.id}~${game.print}` : game.id;
      make({ type: "entered", id, ownSeat, ...version });
    }
  }
  if (deleted.length > 0) await deleteResults(changing, deleted, BATCH);
  await tellGroups(changing, corrected);
}

/** Mends what is sound on each of two devices, and not once they are joined. */
async function settleClashes(changing: Changing, known: Known): Promise<void> {
  const { ledger, follow } = changing;
  const [tried, extra] = [new Set<string>(), [] as string[]];
  const games = Array.from(resultsByKey(ledger), ([key, result]) => ({
    key,
    result,
    ...lastChange(result),
  }));
  games.sort((a, b) => a.game.finishedAt - b.game.finishedAt);
  for (const { key, result, game, kind, batch } of games.filter(({ withdrawn }) => !withdrawn)) {
    const people = game.seating.map((id) => (id ? personOf(ledger, id) : undefined));
    for (const each of people) if (each?.removed) follow({ type: "readmitted", person: each.id });
    const attempt = `${game.daily} ${people[0]?.id}`;
    const isSecondTry = game.daily !== undefined && tried.has(attempt);
    tried.add(attempt);
    // This device may hear of an online match after another has deleted it.
    const isLate =
      known.marks[key] === NONE && kind === "entered" && !batch && game.ownSeat !== undefined;
    if (isSecondTry || isLate) extra.push(result.id);
  }
  if (extra.length > 0) await deleteResults(changing, extra, BATCH);

  // Two people who were given one name stay two. The one whom the log calls that keeps it.
  const isLogged = ({ id, name }: Named): number =>
    Number(known.marks[`name:${keyOf(known, id)}`] === name);
  const borne = new Set<string>();
  for (const { id, name } of rosterOf(ledger).sort((a, b) => isLogged(b) - isLogged(a))) {
    if (borne.has(nameKey(name))) {
      const numbered = (number: number): string =>
        `${[...name].slice(0, 16).join("").trim()} ${number}`;
      let number = 2;
      while (personNamed(ledger, numbered(number))) number++;
      follow({ type: "renamed", person: id, name: numbered(number) });
    }
    borne.add(nameKey(name));
  }
}

/** What cannot be read is passed over, and so is neither taken nor replaced. */
function newsIn(facts: ReadonlyMap<string, unknown>): News {
  const news: News = { names: new Map(), intos: new Map(), games: new Map() };
  for (const [key, value] of facts) {
    const [kind, person] = key.split(":");
    if (kind === "name" && typeof value === "string") news.names.set(person, value);
    if (kind === "into" && typeof value === "string") news.intos.set(person, value);
    if (kind !== "game") continue;
    const game = parseShape(v.union([v.string(), gameSchema]), value);
    if (game.ok) news.games.set(key, game.value);
  }
  return news;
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
    const whoIsWho = read.whoIsWho ?? (mustMatch ? match(ledger, known, news) : new Map());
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
