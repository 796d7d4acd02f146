import type { HeatSlot, PersonId } from "./api.js";
import { type BracketTable, bracketOf, type HeatGame, isBetween } from "./bracket.js";
import { EVENING_SIZE } from "./limits.js";
import { refuse, type Verdict } from "./refusals.js";
import { findPerson, isSamePerson, personOf } from "./roster.js";
import type { Effect, Evening, Group, GroupResult, Handlers, Played, Seating } from "./state.js";
import { gameOf, NEW, NO_EFFECT, seatingOf } from "./state.js";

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
export function checkHeat(group: Group, heat: HeatSlot, seating: Seating): Verdict<Effect> {
  const { evening } = group;
  if (heat.evening !== evening?.id) return NEW;
  const table = roundsOf(group, evening).flat()[heat.table - 1];
  if (table?.games[heat.game]) return refuse("heat-taken");
  const people = seating.map((id) => id && personOf(group, id).id);
  const isAwaited =
    table?.games.length === heat.game &&
    isBetween(people, table.contenders, leftOf(group, evening));
  return isAwaited ? NEW : refuse("wrong-table");
}

/**
 * Whether another result is this one's heat between these people, give or take some who left. A game
 * that a correction has set aside is between others.
 */
function hasTwin(group: Group, result: GroupResult, seating: Seating): boolean {
  const isAmong = (some: Seating, all: Seating): boolean =>
    some.every((id) => id && all.some((other) => other && isSamePerson(group, id, other)));
  const slot = JSON.stringify(result.heat);
  return group.results.some((other) => {
    const game =
      other !== result && other.heat && JSON.stringify(other.heat) === slot && gameOf(other);
    return game && (isAmong(seatingOf(game), seating) || isAmong(seating, seatingOf(game)));
  });
}

/** A change to a result must not make one heat count twice. */
export function checkChangedHeat(
  group: Group,
  result: GroupResult,
  seating: Seating,
): Verdict<Effect> {
  if (!result.heat || !hasTwin(group, result, seating)) return NEW;
  const game = gameOf(result);
  return game && hasTwin(group, result, seatingOf(game)) ? NEW : refuse("heat-taken");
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
