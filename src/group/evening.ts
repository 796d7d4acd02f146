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
import {
  type Arrival,
  type BracketTable,
  bracketOf,
  type HeatGame,
  isBetween,
  openSeats,
} from "./bracket.js";
import { EVENING_SIZE } from "./limits.js";
import { type Effect, type Evening, type Group, type Handlers, NEW, NO_EFFECT } from "./state.js";

type EveningGame = HeatGame & { readonly result: number; readonly played: Played };

/** Of the latest results for one heat. Real use has a few, and a file could have any number. */
const RIVALS_COMPARED = 100;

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
  const drawn = people.splice(0, people.length - evening.arrivals.length);
  const arrivals = evening.arrivals.map((arrival, at) => ({ ...arrival, person: people[at] }));
  return bracketOf(drawn, arrivals, leftOf(group, evening), games);
}

function tableOf(
  group: Group,
  evening: Evening,
  table: number,
): BracketTable<EveningGame> | undefined {
  return roundsOf(group, evening)
    .flat()
    .find(({ number }) => number === table);
}

/** The tables that a latecomer can join. A new one comes last, with a number that no table has yet. */
export function openTables(
  group: Group,
  evening: Evening,
  rounds: BracketTable<unknown>[][],
): Omit<Arrival, "person">[] {
  if (evening.people.length >= EVENING_SIZE.max) return [];
  const played = evening.results
    .filter(gameOf)
    .map((result) => group.heats.get(result)?.table ?? 0);
  const scoring = [...evening.scores.values()].filter(({ seats }) => seats.length > 0);
  return openSeats(rounds, [...played, ...scoring.map(({ heat }) => heat.table)]);
}

function seatFor(
  group: Group,
  evening: Evening,
  asked?: number,
): Omit<Arrival, "person"> | undefined {
  const rounds = roundsOf(group, evening);
  const wanted = asked ?? rounds.flat().length + 1;
  return openTables(group, evening, rounds).find(({ table }) => table === wanted);
}

function heatKey({ evening, table, game }: HeatSlot): string {
  return `${evening} ${table} ${game}`;
}

export function noteHeat(
  group: Group,
  heat: HeatSlot,
  result: GameResult,
  left: readonly PersonId[] = [],
): void {
  const key = heatKey(heat);
  group.heats.set(result, heat);
  const rivals = group.resultsByHeat.get(key) ?? [];
  rivals.push(result);
  group.resultsByHeat.set(key, rivals);
  const evening = group.evenings.at(heat.evening - 1);
  if (evening?.id !== heat.evening) return;
  evening.results.push(result);
  evening.scores.delete(heat.table);
  evening.left.push(...left.filter((person) => group.people.has(person)));
}

/** Whether the evening under way waits for this game between these people. */
export function checkHeat(
  group: Group,
  heat: HeatSlot,
  seated: Seating,
  leaving: readonly PersonId[] = [],
): Verdict<Effect> {
  const evening = group.evening as Evening;
  const table = tableOf(group, evening, heat.table);
  if (table?.games[heat.game]) return refuse("heat-taken");
  const left = [...evening.left, ...leaving.filter((person) => group.people.has(person))];
  const excused = [
    ...leftOf(group, { ...evening, left }),
    ...(table && heat.game === 0 ? table.late : []),
  ];
  const isAwaited =
    table?.games.length === heat.game && isBetween(seated, table.contenders, excused);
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
  return (group.resultsByHeat.get(heatKey(heat)) ?? []).slice(-RIVALS_COMPARED).some((other) => {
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

export const EVENING: Handlers<
  "evening-drawn" | "evening-ended" | "arrived" | "scored" | "attended"
> = {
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
      group.evening = {
        id,
        startedAt: at,
        rules,
        people: [...people],
        arrivals: [],
        scores: new Map(),
        left: [],
        results: [],
      };
      group.evenings.push(group.evening);
    },
  },
  "evening-ended": {
    check: (group) => (group.evening ? NEW : NO_EFFECT),
    apply(group) {
      group.evening = null;
    },
  },
  arrived: {
    check(group, { person, table }) {
      const [own, { evening }] = [findPerson(group, person), group];
      if (!own || !evening) return refuse("not-found", { detail: own ? "evening" : "person" });
      if (evening.people.some((id) => personOf(group, id) === own)) return NO_EFFECT;
      return seatFor(group, evening, table) ? NEW : refuse("too-late");
    },
    apply(group, { person, table }) {
      const evening = group.evening as Evening;
      evening.arrivals.push({ person, ...seatFor(group, evening, table) } as Arrival);
      evening.people.push(person);
    },
  },
  scored: {
    // Scores may cross with their game's result, so those that come too late are no fault.
    check(group, { heat, seats, turn }) {
      const { evening } = group;
      if (evening?.id !== heat.evening) return NO_EFFECT;
      const table = tableOf(group, evening, heat.table);
      if (!table?.next || table.games.length !== heat.game) return NO_EFFECT;
      const known = evening.scores.get(heat.table);
      const isKnown = known
        ? JSON.stringify([known.heat, known.seats, known.turn]) ===
          JSON.stringify([heat, seats, turn])
        : seats.length === 0;
      return isKnown ? NO_EFFECT : NEW;
    },
    apply: (group, event) => void group.evening?.scores.set(event.heat.table, event),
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
