// A ledger is a list of changes to people and results. This is what its changes add up to.
import type { Unit } from "../solver/goal.js";
import type { SeatSummary, Summary } from "./summary.js";

/** From 1, in order of joining. It means something in one ledger only. */
export type PersonId = number;

/** The kind of key that asked for a change, in a ledger that has keys. */
export type Role = "watch" | "member" | "organiser";

export interface Person {
  readonly id: PersonId;
  /** Only a label: no result depends on it. */
  name: string;
  formerNames: string[];
  /** How many times they have been renamed, merged, removed or brought back. */
  changes: number;
  /** Off the roster and the standings, until brought back. */
  removed?: true;
  /** Whose results theirs now are. */
  mergedInto?: PersonId;
  erased?: true;
}

/** The person of each of a record's `playersIn`. Null for a computer, and for an unknown leaver. */
export type Seating = readonly (PersonId | null)[];

export interface Seat extends SeatSummary {
  readonly person: PersonId | null;
  /** A computer's. It is empty for a person, whose name is the ledger's to give. */
  readonly name: string;
  /** The player's own, from the review: 0 until the game has been judged. */
  decisions: number;
  cost: number;
}

/** A game as one change left it. */
export interface Played extends Omit<Summary, "seats" | "sameGame"> {
  /** Where its record is in the log. */
  readonly position: number;
  readonly finishedAt: number;
  /** Equal for games whose turns can be compared. */
  readonly boxKey: string;
  readonly seats: readonly Seat[];
  readonly seating: Seating;
  /** The seat that the ledger's own device played, where the others sat elsewhere. */
  readonly ownSeat?: number;
  /** What `cost` counts. Null until the game has been judged, and if it cannot be. */
  unit: Unit | null;
  exact: boolean;
}

/** A result as one change left it. */
export interface Version {
  /** What a later change names to say that it was made on this. */
  readonly id: string;
  readonly kind: "entered" | "corrected" | "withdrawn" | "restored";
  readonly at: string;
  readonly by: PersonId | null;
  readonly role?: Role;
  /** The earlier version that this one puts back, from 0. */
  readonly to?: number;
  readonly batch?: string;
  /** A withdrawal keeps the game that it withdrew. */
  readonly game: Played;
  readonly withdrawn: boolean;
}

export interface GameResult {
  /** From 1, in order of arrival. */
  readonly number: number;
  readonly id: string;
  /** Oldest first. The last is how the result stands. */
  readonly changes: Version[];
}

/** It changes in place, since it can be too large to copy. */
export interface Ledger {
  /** The position of the last entry applied. */
  revision: number;
  readonly people: Map<PersonId, Person>;
  lastPerson: PersonId;
  /** The latest to bear each name, by `nameKey`. */
  readonly names: Map<string, PersonId>;
  readonly results: GameResult[];
  readonly resultsById: Map<string, GameResult>;
  /** By `sameGame`. */
  readonly resultsByGame: Map<string, GameResult>;
  /** The results that stand as each batch left them. Those changed since are not its to undo. */
  readonly resultsByBatch: Map<string, Set<GameResult>>;
  readonly changeIds: Set<string>;
  /** By position. */
  readonly unjudged: Map<number, Played>;
  /** What games have in common is held once: their rules by `rulesKey`, and recent seats by a hash of their figures. */
  readonly sharedRules: Map<string, Pick<Played, "rulesKey" | "boxKey" | "ruleChanges">>;
  readonly sharedSeats: Map<number, Seat>;
  /** How many seats are held, with each shared one once. */
  seatsHeld: number;
}

export function emptyLedger(): Ledger {
  return {
    revision: 0,
    people: new Map(),
    lastPerson: 0,
    names: new Map(),
    results: [],
    resultsById: new Map(),
    resultsByGame: new Map(),
    resultsByBatch: new Map(),
    changeIds: new Set(),
    unjudged: new Map(),
    sharedRules: new Map(),
    sharedSeats: new Map(),
    seatsHeld: 0,
  };
}

/** The result with an id or a number. */
export function findResult(ledger: Ledger, result: string | number): GameResult | undefined {
  return typeof result === "string" ? ledger.resultsById.get(result) : ledger.results[result - 1];
}

/** How a result, or the view of one, stands. */
export function lastChange<Change>({ changes }: { readonly changes: readonly Change[] }): Change {
  return changes[changes.length - 1];
}

/** The game that counts for a result. Null while it is withdrawn. */
export function gameOf(result: GameResult): Played | null {
  const { game, withdrawn } = lastChange(result);
  return withdrawn ? null : game;
}

/** The version that Undo puts back. Each Undo goes one further back, until there is none. */
export function undoTarget(changes: readonly Pick<Version, "to">[]): number | null {
  let shown = changes.length - 1;
  for (let to = changes[shown].to; to !== undefined; to = changes[shown].to) shown = to;
  return shown > 0 ? shown - 1 : null;
}
