import {
  emptyLedger,
  type GameResult,
  type Ledger,
  type PersonId,
  type Role,
} from "../ledger/ledger.js";
import type { Verdict } from "../ledger/refusals.js";
import type { Reader } from "../ledger/views.js";
import type { TriedShut } from "../record/tries.js";
import type { DiceCount } from "../rules/box/dice.js";
import type { Level } from "../rules/levels.js";
import { ok } from "../rules/result.js";
import type { Rules } from "../rules/settings.js";
import type { Action, Game } from "../rules/state.js";
import type { HeatSlot } from "./api.js";
import type { Arrival } from "./bracket.js";
import type { Asked, OwnType } from "./events.js";

export interface Evening {
  readonly id: number;
  readonly startedAt: string;
  readonly rules: Rules;
  /** In the order of the draw, and then the latecomers. */
  readonly people: PersonId[];
  readonly arrivals: Arrival[];
  /** The scores of each table's game under way, by the table's number. */
  readonly scores: Map<number, Asked<"scored">>;
  /** In the order in which they left. A removal is a leaving too. */
  left: PersonId[];
  readonly results: GameResult[];
}

export type Move = { dice: DiceCount } | TriedShut;

/** One person's go at a challenge. Its steps are played only when someone asks about it. */
export interface Try {
  readonly steps: Move[];
  readonly actions: Action[];
  readonly turnScores: number[];
  game: Game;
  rollsInTurn: number;
  /** The profiles that have had it, of which the last has it now. None if it came from a file. */
  holders: readonly string[];
  /** The organiser has handed it over, and no other profile has taken it yet. */
  isOffered: boolean;
}

export interface Challenge {
  readonly id: number;
  readonly setAt: string;
  readonly by: PersonId | null;
  readonly rules: Rules;
  readonly seed: string;
  readonly best: number;
  closed: boolean;
  /** By the person under whom each was begun. */
  readonly tries: Map<PersonId, Try>;
}

/** A ledger with heats and challenges beside it. Challenges are numbered from 1. */
export interface Group extends Ledger {
  /** How many entries an export has, and their size. */
  entries: number;
  bytes: number;
  /** The bytes that it takes on the disk and in memory, as `size.ts` reckons them. */
  disk: number;
  weight: number;
  name: string;
  isClass: boolean;
  /** A child whose own level is null or missing has the class's. */
  level: Level | null;
  readonly ownLevels: Map<PersonId, Level | null>;
  readonly dailyTriesByDay: Map<string, GameResult[]>;
  /** Those whom each import brought, until it is undone. */
  readonly joinedByBatch: Map<string, PersonId[]>;
  readonly heats: Map<GameResult, HeatSlot>;
  /** By `heatKey`. */
  readonly resultsByHeat: Map<string, GameResult[]>;
  /** All that were drawn, with the one under way. */
  readonly evenings: Evening[];
  evening: Evening | null;
  readonly challenges: Challenge[];
}

export function emptyGroup(): Group {
  return {
    ...emptyLedger(),
    entries: 0,
    bytes: 0,
    disk: 0,
    weight: 0,
    name: "",
    isClass: false,
    level: null,
    ownLevels: new Map(),
    dailyTriesByDay: new Map(),
    joinedByBatch: new Map(),
    heats: new Map(),
    resultsByHeat: new Map(),
    evenings: [],
    evening: null,
    challenges: [],
  };
}

export function readerOf(ledger: Group, role: Role): Reader {
  return { ledger, isOrganiser: role === "organiser" };
}

/** A file holds what was accepted once, so the rules that only guard against a slip do not apply to it. */
export type Source = "request" | "file";

export type Effect = "new" | "none";

export const NEW: Verdict<Effect> = ok("new");
/** For a request that has been met already. Nothing is stored. */
export const NO_EFFECT: Verdict<Effect> = ok("none");

/** For each type of event: whether it may happen now, and what it does. A stored one is not checked again. */
export type Handlers<Type extends OwnType> = {
  [T in Type]: {
    check(group: Group, event: Asked<T>, source: Source): Verdict<Effect>;
    apply(group: Group, event: Asked<T>): void;
  };
};
