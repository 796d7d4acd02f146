import { formerPlayerName } from "../record/default-names.js";
import { digestOf } from "../record/digest.js";
import { playersIn } from "../record/named-players.js";
import type { GameRecord } from "../record/record.js";
import { isLargeName, nameKey } from "../rules/players.js";
import { ok } from "../rules/result.js";
import type { ChangeHandlers } from "./changes.js";
import { gameOf, type Ledger, type Person, type PersonId, type Seating } from "./ledger.js";
import { refuse, type Verdict } from "./refusals.js";

const NO_PERSON: Verdict<never> = refuse("not-found", { detail: "person" });

/** What stands for a name that is past the limit of bytes. Names that differ still do. */
export function shortName(name: string): string {
  if (!isLargeName(name)) return name;
  const letters = [...name.replace(/[\p{M}\p{C}]+/gu, "").slice(0, 32)].slice(0, 15);
  return `${letters.join("")}…${digestOf(name.toLowerCase()).slice(0, 8)}`;
}

/** Who a person is now, after any merges. */
export function personOf(ledger: Ledger, id: PersonId): Person {
  const person = ledger.people.get(id) as Person;
  return person.mergedInto ? personOf(ledger, person.mergedInto) : person;
}

export function isSamePerson(ledger: Ledger, one: PersonId, other: PersonId): boolean {
  return personOf(ledger, one) === personOf(ledger, other);
}

/** The person on the roster whom an unchecked id stands for. */
export function findPerson(ledger: Ledger, id: PersonId | null | undefined): Person | undefined {
  const person = id && ledger.people.has(id) ? personOf(ledger, id) : undefined;
  return person?.removed ? undefined : person;
}

export function rosterOf({ people }: Ledger): Person[] {
  return [...people.values()].filter(({ removed, mergedInto }) => !removed && !mergedInto);
}

/** A person, and all who were merged into them. */
export function aliasesOf(ledger: Ledger, id: PersonId): Person[] {
  return [...ledger.people.values()].filter((other) => isSamePerson(ledger, other.id, id));
}

/** Whose name this is, or was. A removed person's name is free: a namesake is somebody else. */
export function bearerOf(ledger: Ledger, name: string): PersonId | undefined {
  const id = ledger.names.get(nameKey(name));
  return findPerson(ledger, id) && id;
}

/** Whose name this is now. A name that was given up is free for a newcomer. */
export function holderOf(ledger: Ledger, name: string): PersonId | undefined {
  const id = bearerOf(ledger, name);
  return id && nameKey((ledger.people.get(id) as Person).name) === nameKey(name) ? id : undefined;
}

/** The first of these who is shown under a name to anyone, even if they were removed or merged. */
export function shownAs(
  ledger: Ledger,
  name: string,
  people: readonly (PersonId | null | undefined)[],
): PersonId | undefined {
  const key = nameKey(name);
  const isShown = ({ id, name, removed }: Person): boolean =>
    nameKey(name) === key || (removed === true && nameKey(formerPlayerName(id)) === key);
  return people.find((id) => id && isShown(personOf(ledger, id))) ?? undefined;
}

/** Gives ids to those who are new, in order. It refuses an id that is neither known nor the next. */
function numbering(ledger: Ledger): (name: string, id?: PersonId) => PersonId | undefined {
  let last = ledger.lastPerson;
  const newcomers = new Map<string, PersonId>();
  return (name, id = newcomers.get(nameKey(name)) ?? last + 1) => {
    if (id === last + 1) newcomers.set(nameKey(name), ++last);
    return ledger.people.has(id) || (id > ledger.lastPerson && id <= last) ? id : undefined;
  };
}

/**
 * The one place where a record's names are matched to people, for those whom `given` leaves out. A
 * name that one of the `earlier` seats shows still means that person, whoever else bears it now.
 */
export function seatingFor(
  ledger: Ledger,
  record: GameRecord,
  given: Seating = [],
  earlier: Seating = [],
): Verdict<Seating> {
  const numbered = numbering(ledger);
  const seating = playersIn(record).map(({ name, bot }, seat) => {
    if (bot) return null;
    const known =
      given[seat] ?? shownAs(ledger, name, [earlier[seat], ...earlier]) ?? bearerOf(ledger, name);
    // Someone who left before the end has no result, and so does not join.
    if (seat >= record.players.length) return known && ledger.people.has(known) ? known : null;
    return numbered(name, known);
  });
  return seating.every((id) => id !== undefined) ? ok(seating) : NO_PERSON;
}

/** Someone who is new joins under this name. */
export function admitPerson(ledger: Ledger, id: PersonId, name: string): void {
  if (ledger.people.has(id)) return;
  ledger.people.set(id, { id, name, formerNames: [], changes: 0 });
  ledger.names.set(nameKey(name), id);
  ledger.lastPerson = Math.max(ledger.lastPerson, id);
}

/** How many of the games that count had both of these at the table. */
export function gamesTogether(ledger: Ledger, one: PersonId, other: PersonId): number {
  const pair = [one, other].map((id) => personOf(ledger, id));
  return ledger.results.filter((result) => {
    const seats = gameOf(result)?.seats ?? [];
    return pair.every((own) =>
      seats.some(({ person }) => person && personOf(ledger, person) === own),
    );
  }).length;
}

/** A change to a person, unless someone else has changed them since its author looked. */
function to<Asked extends { seen?: number }>(person: Person, change: Asked): Verdict<Asked> {
  const isStale = change.seen !== undefined && change.seen !== person.changes;
  return isStale ? refuse("stale") : ok({ ...change, person: person.id });
}

function changed(ledger: Ledger, id: PersonId): Person {
  const person = ledger.people.get(id) as Person;
  person.changes++;
  return person;
}

function isTakenBy(
  ledger: Ledger,
  name: string,
  { id }: Person,
  isOther: (id: PersonId) => boolean,
): boolean {
  // What an erasure wrote into the log must not keep it from being read again.
  const holder = name === formerPlayerName(id) ? undefined : holderOf(ledger, name);
  return holder !== undefined && isOther(holder);
}

type PersonChange = "joined" | "renamed" | "merged" | "removed" | "readmitted" | "erased";

export const PEOPLE: ChangeHandlers<PersonChange> = {
  joined: {
    settle(ledger, { areNew, ...change }) {
      if (areNew && change.names.some((name) => holderOf(ledger, name)))
        return refuse("name-taken");
      const numbered = numbering(ledger);
      const people = change.names.map((name, index) =>
        numbered(name, change.people?.[index] ?? holderOf(ledger, name)),
      );
      if (!people.every((id) => id !== undefined)) return NO_PERSON;
      return ok(people.every((id) => ledger.people.has(id)) ? null : { ...change, people });
    },
    apply(ledger, { names, people }) {
      for (const [index, id] of people.entries()) admitPerson(ledger, id, names[index]);
    },
  },
  renamed: {
    settle(ledger, change) {
      const own = findPerson(ledger, change.person);
      if (!own) return NO_PERSON;
      const isTaken = isTakenBy(ledger, change.name, own, (id) => personOf(ledger, id) !== own);
      return isTaken ? refuse("name-taken") : to(own, change);
    },
    apply(ledger, { person, name }) {
      const own = changed(ledger, person);
      own.formerNames.push(own.name);
      own.name = name;
      ledger.names.set(nameKey(name), person);
    },
  },
  merged: {
    settle(ledger, change) {
      const [one, other] = [findPerson(ledger, change.person), findPerson(ledger, change.into)];
      if (!one || !other) return NO_PERSON;
      return one === other ? ok(null) : to(one, { ...change, into: other.id });
    },
    apply(ledger, { person, into }) {
      changed(ledger, person).mergedInto = into;
    },
  },
  removed: {
    settle(ledger, change) {
      if (!ledger.people.has(change.person)) return NO_PERSON;
      const own = findPerson(ledger, change.person);
      return own ? to(own, change) : ok(null);
    },
    apply(ledger, { person }) {
      changed(ledger, person).removed = true;
    },
  },
  readmitted: {
    settle(ledger, change) {
      const own = ledger.people.get(change.person);
      if (!own || own.erased) return NO_PERSON;
      if (!own.removed && !own.mergedInto) return ok(null);
      const isTaken = isTakenBy(ledger, own.name, own, (id) => id !== own.id);
      return isTaken ? refuse("name-taken") : to(own, change);
    },
    apply(ledger, { person }) {
      const own = Object.assign(changed(ledger, person), {
        removed: undefined,
        mergedInto: undefined,
      });
      ledger.names.set(nameKey(own.name), person);
    },
  },
  erased: {
    settle(ledger, change) {
      if (!ledger.people.has(change.person)) return NO_PERSON;
      const own = personOf(ledger, change.person);
      return own.erased ? ok(null) : to(own, change);
    },
    apply(ledger, { person }) {
      changed(ledger, person).removed = true;
      for (const alias of aliasesOf(ledger, person)) {
        Object.assign(alias, { name: formerPlayerName(alias.id), formerNames: [], erased: true });
      }
      for (const [key, id] of ledger.names) {
        if (ledger.people.get(id)?.erased) ledger.names.delete(key);
      }
    },
  },
};
