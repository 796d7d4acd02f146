import { ok } from "../rules/result.js";
import type { Rules } from "../rules/settings.js";
import type { Action, Game } from "../rules/state.js";
import type { HeatSlot, Person, PersonId, ResultChange, SeatView } from "./api.js";
import type { EventType, GroupEvent } from "./events.js";
import type { Verdict } from "./refusals.js";
import type { CountedSeat } from "./standings.js";
import type { GameSummary } from "./summary.js";

export type Seat = CountedSeat & Pick<SeatView, "person" | "bot" | "standing">;

/** One version of a result's game. */
export interface Played extends Pick<GameSummary, "rulesKey" | "ruleChanges" | "unit" | "exact"> {
  /** Where its record is in the log. */
  readonly position: number;
  readonly finishedAt: number;
  readonly boxKey: string;
  readonly seats: readonly Seat[];
}

/** Each seat's person. Null for a computer, and for someone who has yet to join. */
export type Seating = readonly (PersonId | null)[];

export function seatingOf({ seats }: Played): Seating {
  return seats.map(({ person }) => person);
}

export interface GroupResult {
  readonly number: number;
  readonly id: string;
  readonly heat: HeatSlot | null;
  readonly changes: (Omit<ResultChange, "game"> & { readonly game: Played })[];
}

export interface Evening {
  readonly id: number;
  readonly startedAt: string;
  readonly rules: Rules;
  /** In the order of the draw. */
  readonly people: readonly PersonId[];
  /** In the order in which they left. */
  left: PersonId[];
  readonly results: GroupResult[];
}

/** One person's go at a challenge. Its steps are played only when someone asks about it. */
export interface Try {
  readonly steps: GroupEvent<"rolled" | "shut">[];
  readonly actions: Action[];
  readonly turnScores: number[];
  game: Game;
  rollsInTurn: number;
}

export interface Challenge {
  readonly id: number;
  readonly setAt: string;
  readonly by: PersonId | null;
  readonly rules: Rules;
  readonly seed: string;
  readonly best: number;
  closed: boolean;
  readonly tries: Map<PersonId, Try>;
}

/**
 * What a group's events add up to. It changes in place, since it can be too large to copy. People,
 * results and challenges are numbered from 1, in the order of their lists.
 */
export interface Group {
  /** The position of the last event applied. */
  revision: number;
  /** How many entries an export has, and their size. */
  entries: number;
  bytes: number;
  name: string;
  isClass: boolean;
  readonly people: Person[];
  /** By `nameKey`, with former names too. */
  readonly names: Map<string, PersonId>;
  readonly results: GroupResult[];
  readonly resultsById: Map<string, GroupResult>;
  readonly resultsByGame: Map<string, GroupResult>;
  readonly dailyTriesByDay: Map<string, GroupResult[]>;
  /** By position. */
  readonly unjudged: Map<number, Played>;
  evenings: number;
  evening: Evening | null;
  readonly challenges: Challenge[];
}

export function emptyGroup(): Group {
  return {
    revision: 0,
    entries: 0,
    bytes: 0,
    name: "",
    isClass: false,
    people: [],
    names: new Map(),
    results: [],
    resultsById: new Map(),
    resultsByGame: new Map(),
    dailyTriesByDay: new Map(),
    unjudged: new Map(),
    evenings: 0,
    evening: null,
    challenges: [],
  };
}

export type Effect = "new" | "none";

export const NEW: Verdict<Effect> = ok("new");
/** For a request that has been met already. Nothing is stored. */
export const NO_EFFECT: Verdict<Effect> = ok("none");

/** For each type of event: whether it may happen now, and what it does. A stored one is not checked again. */
export type Handlers<Type extends EventType> = {
  [T in Type]: {
    check(group: Group, event: GroupEvent<T>): Verdict<Effect>;
    apply(group: Group, event: GroupEvent<T>): void;
  };
};

export function lastChange({ changes }: GroupResult): GroupResult["changes"][number] {
  return changes[changes.length - 1];
}

/** The game that counts for a result. Null while it is withdrawn. */
export function gameOf(result: GroupResult): Played | null {
  const { game, withdrawn } = lastChange(result);
  return withdrawn ? null : game;
}
