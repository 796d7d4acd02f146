import type { HeatSlot, PersonId } from "./api.js";
import { type BracketTable, bracketOf, type HeatGame, isBetween } from "./bracket.js";
import { EVENING_SIZE } from "./limits.js";
import type { Refereed } from "./referee.js";
import { refuse, type Verdict } from "./refusals.js";
import { bearerOf, findPerson, personOf } from "./roster.js";
import type { Effect, Evening, Group, Handlers, Played } from "./state.js";
import { gameOf, NEW, NO_EFFECT } from "./state.js";

type EveningGame = HeatGame & { readonly result: number; readonly played: Played };

/** Who has left, as they are known now, each at their first leaving. */
export function leftOf(group: Group, { people, left }: Evening): PersonId[] {
  const now = (id: PersonId): PersonId => personOf(group, id).id;
  const drawn = people.map(now);
  return [...new Set(left.map(now))].filter((person) => drawn.includes(person));
}

export function roundsOf(group: Group, evening: Evening): BracketTable<EveningGame>[][] {
  const now = ({ person }: { person: PersonId | null }): PersonId | null =>
    person && personOf(group, person).id;
  const games = evening.results.flatMap((result) => {
    const played = gameOf(result);
    if (!played || !result.heat) return [];
    const people = played.seats.map(now);
    const winners = played.seats.filter(({ won }) => won).map(now);
    return [{ ...result.heat, result: result.number, played, people, winners }];
  });
  const people = evening.people.map((id) => personOf(group, id).id);
  return bracketOf(people, leftOf(group, evening), games);
}

/** A heat that arrives after its evening has ended is still a result, and counts as any other. */
export function checkHeat(group: Group, heat: HeatSlot, { seats }: Refereed): Verdict<Effect> {
  const { evening } = group;
  if (heat.evening !== evening?.id) return NEW;
  const table = roundsOf(group, evening).flat()[heat.table - 1];
  if (table?.games[heat.game]) return refuse("heat-taken");
  const people = seats.map(({ name, bot }) => {
    const id = bot ? undefined : bearerOf(group, name);
    return id ? personOf(group, id).id : null;
  });
  const isAwaited =
    table?.games.length === heat.game &&
    isBetween(people, table.contenders, leftOf(group, evening));
  return isAwaited ? NEW : refuse("wrong-table");
}

function withoutLeaver(group: Group, evening: Evening, person: PersonId): PersonId[] {
  return leftOf(group, evening).filter((id) => id !== personOf(group, person).id);
}

function gamesCounted(group: Group, evening: Evening): number[] {
  return roundsOf(group, evening)
    .flat()
    .flatMap(({ games }) => games.map(({ result }) => result));
}

export const EVENING: Handlers<"evening-drawn" | "evening-ended" | "attended"> = {
  "evening-drawn": {
    check(group, { people }) {
      if (group.isClass) return refuse("not-in-class");
      const { min, max } = EVENING_SIZE;
      if (people.length < min || people.length > max) return refuse("evening-size");
      const found = new Set(people.map((id) => findPerson(group, id)));
      if (found.has(undefined)) return refuse("not-found", { detail: "person" });
      const isEachOnce = found.size === people.length;
      return isEachOnce
        ? NEW
        : refuse("bad-request", { detail: "people: someone is listed twice" });
    },
    apply(group, { at, people, rules }) {
      group.evening = { id: ++group.evenings, startedAt: at, rules, people, left: [], results: [] };
    },
  },
  "evening-ended": {
    check: (group) => (group.evening ? NEW : NO_EFFECT),
    apply(group) {
      group.evening = null;
    },
  },
  attended: {
    check(group, { person, left }) {
      const { evening } = group;
      const own = findPerson(group, person);
      if (!own || !evening?.people.some((id) => personOf(group, id) === own)) {
        return refuse("not-found", { detail: "person in the evening" });
      }
      if (leftOf(group, evening).includes(own.id) === left) return NO_EFFECT;
      if (left) return NEW;
      const kept = gamesCounted(group, { ...evening, left: withoutLeaver(group, evening, person) });
      const isInTime = gamesCounted(group, evening).every((result) => kept.includes(result));
      return isInTime ? NEW : refuse("too-late");
    },
    apply(group, { person, left }) {
      const evening = group.evening as Evening;
      evening.left = left ? [...evening.left, person] : withoutLeaver(group, evening, person);
    },
  },
};
