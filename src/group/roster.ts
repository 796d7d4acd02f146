import { nameKey } from "../rules/players.js";
import type { Person, PersonId } from "./api.js";
import { GROUP_LIMITS } from "./limits.js";
import { refuse, type Verdict } from "./refusals.js";
import { type Effect, type Group, gameOf, type Handlers, NEW, NO_EFFECT } from "./state.js";

const NO_PERSON = refuse("not-found", { detail: "person" });

/** Who a person is now, after any merges. */
export function personOf(group: Group, id: PersonId): Person {
  const person = group.people[id - 1];
  return person.mergedInto ? personOf(group, person.mergedInto) : person;
}

export function isSamePerson(group: Group, one: PersonId, other: PersonId): boolean {
  return personOf(group, one) === personOf(group, other);
}

/** The person on the roster whom an unchecked id stands for. */
export function findPerson(group: Group, id: PersonId | null | undefined): Person | undefined {
  const person = id && group.people[id - 1] ? personOf(group, id) : undefined;
  return person?.removed ? undefined : person;
}

export function rosterOf(group: Group): Person[] {
  return group.people.filter(({ removed, mergedInto }) => !removed && !mergedInto);
}

/** Whose name this is, or was. A removed person's name is free: a namesake is somebody else. */
export function bearerOf(group: Group, name: string): PersonId | undefined {
  const id = group.names.get(nameKey(name));
  return findPerson(group, id) && id;
}

/** The first of these who is shown under a name, even if they were removed or merged. */
export function shownAs(
  group: Group,
  name: string,
  people: readonly (PersonId | null | undefined)[],
): PersonId | undefined {
  return (
    people.find((id) => id && nameKey(personOf(group, id).name) === nameKey(name)) ?? undefined
  );
}

/** Whose name this is now. A name that was given up is free for a newcomer. */
function holderOf(group: Group, name: string): PersonId | undefined {
  const id = bearerOf(group, name);
  return id && nameKey(group.people[id - 1].name) === nameKey(name) ? id : undefined;
}

export function addPerson(group: Group, name: string): PersonId {
  const id = group.people.length + 1;
  group.people.push({ id, name });
  group.names.set(nameKey(name), id);
  return id;
}

export function checkRoom(group: Group, newcomers: readonly string[]): Verdict<Effect> {
  const limit = GROUP_LIMITS.people;
  const people = group.people.length + new Set(newcomers.map(nameKey)).size;
  return people > limit ? refuse("too-many-people", { limit }) : NEW;
}

function havePlayedTogether(group: Group, pair: readonly PersonId[]): boolean {
  const hasBoth = (people: readonly (PersonId | null)[] = []): boolean =>
    pair.every((id) => people.some((other) => other && personOf(group, other).id === id));
  return (
    hasBoth(group.evening?.people) ||
    group.results.some((result) => hasBoth(gameOf(result)?.seats.map(({ person }) => person)))
  );
}

export const ROSTER: Handlers<"joined" | "renamed" | "merged" | "removed" | "readmitted"> = {
  joined: {
    check(group, { names }) {
      const newcomers = names.filter((name) => !holderOf(group, name));
      return newcomers.length === 0 ? NO_EFFECT : checkRoom(group, newcomers);
    },
    apply(group, { names }) {
      for (const name of names) if (!holderOf(group, name)) addPerson(group, name);
    },
  },
  renamed: {
    check(group, { person, name }) {
      const own = findPerson(group, person);
      if (!own) return NO_PERSON;
      const other = findPerson(group, holderOf(group, name));
      return other && other !== own ? refuse("name-taken") : NEW;
    },
    apply(group, { person, name }) {
      const own = personOf(group, person);
      own.name = name;
      group.names.set(nameKey(name), own.id);
    },
  },
  merged: {
    check(group, { person, into }) {
      const [one, other] = [findPerson(group, person), findPerson(group, into)];
      if (!one || !other) return NO_PERSON;
      if (one === other) return NO_EFFECT;
      return havePlayedTogether(group, [one.id, other.id]) ? refuse("played-together") : NEW;
    },
    apply(group, { person, into }) {
      personOf(group, person).mergedInto = personOf(group, into).id;
    },
  },
  removed: {
    check(group, { person }) {
      if (!group.people[person - 1]) return NO_PERSON;
      return findPerson(group, person) ? NEW : NO_EFFECT;
    },
    apply(group, { person }) {
      const own = personOf(group, person);
      own.removed = true;
      group.evening?.left.push(own.id);
    },
  },
  readmitted: {
    check(group, { person }) {
      const own = group.people[person - 1];
      if (!own) return NO_PERSON;
      if (!own.removed && !own.mergedInto) return NO_EFFECT;
      const holder = holderOf(group, own.name);
      return holder && holder !== person ? refuse("name-taken") : NEW;
    },
    apply(group, { person }) {
      const { name } = group.people[person - 1];
      group.people[person - 1] = { id: person, name };
      group.names.set(nameKey(name), person);
    },
  },
};
