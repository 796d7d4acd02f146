import {
  type GameResult,
  gameOf,
  type PersonId,
  type Played,
  type Seating,
} from "../ledger/ledger.js";
import { findPerson, personOf } from "../ledger/people.js";
import { refuse, type Verdict } from "../ledger/refusals.js";
import type { HeatSlot } from "./api.js";
import { type BracketTable, bracketOf, type HeatGame, isBetween } from "./bracket.js";
import { EVENING_SIZE } from "./limits.js";
import { type Effect, type Evening, type Group, type Handlers, NEW, NO_EFFECT } from "./state.js";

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
    const [played, heat] = [gameOf(result), group.heats.get(result)];
    if (!played || !heat) return [];
    const people = played.seats.map(now);
    const winners = played.seats.filter(({ won }) => won).map(now);
    return [{ ...heat, result: result.number, played, people, winners }];
  });
  const people = evening.people.map((id) => personOf(group, id).id);
  return bracketOf(people, leftOf(group, evening), games);
}

function heatKey({ evening, table, game }: HeatSlot): string {
  return `${evening} ${table} ${game}`;
}

export function noteHeat(group: Group, heat: HeatSlot, result: GameResult): void {
  const key = heatKey(heat);
  group.heats.set(result, heat);
  const rivals = group.resultsByHeat.get(key) ?? [];
  rivals.push(result);
  group.resultsByHeat.set(key, rivals);
  group.evenings[heat.evening - 1]?.results.push(result);
}

/** Whether the evening under way waits for this game between these people. */
export function checkHeat(group: Group, heat: HeatSlot, seated: Seating): Verdict<Effect> {
  const evening = group.evening as Evening;
  const table = roundsOf(group, evening).flat()[heat.table - 1];
  if (table?.games[heat.game]) return refuse("heat-taken");
  const isAwaited =
    table?.games.length === heat.game &&
    isBetween(seated, table.contenders, leftOf(group, evening));
  return isAwaited ? NEW : refuse("wrong-table");
}

function seatedAt(group: Group, { seats }: Played): Seating {
  return seats.map(({ person }) => person && personOf(group, person).id);
}

/**
 * Whether another result is this heat between these people, give or take some who left. A game that
 * a correction has set aside is between others.
 */
export function hasTwin(group: Group, heat: HeatSlot, seated: Seating, own?: GameResult): boolean {
  const isAmong = (some: Seating, all: Seating): boolean =>
    some.every((id) => id && all.includes(id));
  return (group.resultsByHeat.get(heatKey(heat)) ?? []).some((other) => {
    const game = other !== own && gameOf(other);
    const others = game && seatedAt(group, game);
    return others && (isAmong(others, seated) || isAmong(seated, others));
  });
}

/** A change to a result must not make one heat count twice. */
export function checkChangedHeat(
  group: Group,
  result: GameResult,
  seated: Seating,
): Verdict<Effect> {
  const [heat, game] = [group.heats.get(result), gameOf(result)];
  if (!heat || !hasTwin(group, heat, seated, result)) return NEW;
  return game && hasTwin(group, heat, seatedAt(group, game), result) ? NEW : refuse("heat-taken");
}

function withoutLeaver(group: Group, evening: Evening, person: PersonId): PersonId[] {
  return leftOf(group, evening).filter((id) => id !== personOf(group, person).id);
}

function gamesCounted(group: Group, evening: Evening): number[] {
  return roundsOf(group, evening)
    .flat()
    .flatMap(({ games }) => games.map(({ result }) => result));
}

/** Whether the games played so far would all still count if only these had left. */
function isInTime(group: Group, evening: Evening, left: PersonId[]): boolean {
  const kept = new Set(gamesCounted(group, { ...evening, left }));
  return gamesCounted(group, evening).every((result) => kept.has(result));
}

/** Who has left, but for a person's removal. If they had left before that, they still have. */
export function withoutRemoval({ left }: Evening, person: PersonId): PersonId[] {
  return left.filter((_, index) => index !== left.lastIndexOf(person));
}

/** Whether undoing someone's removal can put them back into the heats. */
export function canRejoin(group: Group, person: PersonId): boolean {
  const { evening } = group;
  if (!evening || !group.people.get(person)?.removed) return false;
  return isInTime(group, evening, withoutRemoval(evening, person));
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
      const id = group.evenings.length + 1;
      group.evening = { id, startedAt: at, rules, people, left: [], results: [] };
      group.evenings.push(group.evening);
    },
  },
  "evening-ended": {
    check: (group) => (group.evening ? NEW : NO_EFFECT),
    apply(group) {
      group.evening = null;
    },
  },
  attended: {
    check(group, { person, left }, source) {
      const { evening } = group;
      const own = findPerson(group, person);
      if (!own || !evening?.people.some((id) => personOf(group, id) === own)) {
        return refuse("not-found", { detail: "person in the evening" });
      }
      if (leftOf(group, evening).includes(own.id) === left) return NO_EFFECT;
      if (left || source === "file") return NEW;
      return isInTime(group, evening, withoutLeaver(group, evening, person))
        ? NEW
        : refuse("too-late");
    },
    apply(group, { person, left }) {
      const evening = group.evening as Evening;
      evening.left = left ? [...evening.left, person] : withoutLeaver(group, evening, person);
    },
  },
};
