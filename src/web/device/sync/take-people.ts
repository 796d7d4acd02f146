// Brings the profile's people into History, and asks who is who where it must.
import { type Named, type Question, questionsAbout, type WhoIsWho } from "../../../ledger/files.js";
import { gameOf, type Ledger, type PersonId } from "../../../ledger/ledger.js";
import { findPerson, personOf, rosterOf } from "../../../ledger/people.js";
import { isDefaultName } from "../../../record/default-names.js";
import { nameKey } from "../../../rules/players.js";
import { personNamed } from "../ledger/finish.js";
import type { Changing } from "../ledger/history.js";
import { idsByKey, intoOf, type Known, keyOf, REMOVED, resultsByKey } from "./facts.js";
import type { News } from "./news.js";

export interface Asked {
  readonly questions: Question[];
  readonly roster: Named[];
}

/** Those who are new here, and were not merged into anyone. A question names them by their place, from 1. */
function strangersIn({ names, intos }: News, ids: ReadonlyMap<string, PersonId>): string[] {
  return [...names.keys()].filter((key) => !ids.has(key) && !intos.get(key));
}

/** Import's questions, about the profile's people. Games that both sides have may answer them all. */
export function matchPeople(ledger: Ledger, known: Known, news: News): Asked | WhoIsWho {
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
export function takePeople(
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

/** Two people who were given one name stay two. The one whom the log calls that keeps it. */
export function numberNamesakes({ ledger, follow }: Changing, known: Known): void {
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
