import type { Proof } from "../record/own-fields.js";
import { type GameRecord, newRecord } from "../record/record.js";
import type { Tiles } from "../rules/box/tiles.js";
import type { Player } from "../rules/players.js";
import type { Rules } from "../rules/settings.js";
import type { Action, Cover, Game } from "../rules/state.js";
import { PROOF_VERSION } from "./proof.js";

export const MIN_SEATS = 2;
export const MAX_SEATS = 8;

/** Someone who takes a seat. */
export interface Sitter {
  readonly name: string;
  /** Who they are in the table's group, if they were in it when they sat down. */
  readonly person?: number;
}

/** A person or a computer with a seat. The id is the position of the event that seated them. */
export interface Member extends Player, Sitter {
  readonly id: number;
}

export interface Settings {
  readonly rules: Rules;
  /** How long a turn may take before a computer finishes it; null for no limit. */
  readonly turnSeconds: number | null;
}

/** A table with no timer waits for its players: absence alone never brings a stand-in or a new host. */
export function waits({ turnSeconds }: Settings): boolean {
  return turnSeconds === null;
}

/** Why a match ended without a result. */
export type StopReason = "host" | "deserted" | "silent-seat" | "too-long";

/** Why a computer acted for a person. */
export type { Cover };

export interface Match {
  /** The position of the event that started it. */
  readonly id: number;
  readonly phase: "committing" | "revealing" | "playing" | "over";
  /** Fixed at the start. A computer plays on for anyone who has left the table since. */
  readonly seats: readonly Member[];
  /** By seat: the earlier matches won at this table. Absent while nobody here has won any. */
  readonly earlierWins?: readonly number[];
  readonly seedCommitment: string;
  readonly commitments: readonly (string | null)[];
  readonly contributions: readonly (string | null)[];
  /** Null until the match is over. */
  readonly seed: string | null;
  readonly actions: readonly Action[];
  readonly game: Game;
  /** The position before the latest action, while that is a shut that can be taken back. */
  readonly beforeShut: Game | null;
  /** Tiles picked towards the roll on the table. */
  readonly picked: Tiles;
  /** When the phase began or, in play, the turn. */
  readonly since: number;
  /** What `since` was before the latest action, so that taking it back gains no time. */
  readonly earlierSince: number;
  /** Set if a computer made the latest action for a person. */
  readonly cover: Cover | null;
  readonly stopped: StopReason | null;
}

/** All that everyone at a table may know: plain, immutable data. Times are in ms since 1970. */
export interface Table extends Settings {
  readonly code: string;
  /** The id of the group that it was opened from, into which the server enters its matches. */
  readonly group?: string;
  /** How many events have happened. */
  readonly position: number;
  /** The position and time of the latest event that changed the line-up or the play. */
  readonly changed: { readonly position: number; readonly time: number };
  readonly members: readonly Member[];
  readonly host: number | null;
  readonly match: Match | null;
  /** The latest earlier match with any play, for a device that slept through its end. */
  readonly previous: Match | null;
  /** By member: a host has made a link to their seat, or that link has been used. */
  readonly givenBack?: Readonly<Record<number, "offered" | "taken">>;
}

/** At a table that waits, nobody has to wait for the host to start a match. */
export function mayStart(table: Table, member: number | null): boolean {
  return member !== null && (member === table.host || waits(table));
}

export function matchUnderWay({ match }: Table): Match | null {
  return match && match.phase !== "over" ? match : null;
}

export function memberOf(table: Table, id: number | null): Member | undefined {
  return table.members.find((member) => member.id === id);
}

/** A member's seat in a match, or −1. */
export function seatOf(match: Match, member: number | null): number {
  return match.seats.findIndex(({ id }) => id === member);
}

export function isToAct({ match }: Table, member: number | null): boolean {
  return match?.phase === "playing" && match.seats[match.game.seat].id === member;
}

/** Whether a stand-in has begun the turn under way. */
export function isCoveredTurn({ cover, game }: Match): boolean {
  return cover === "stand-in" && !game.endedTurn;
}

/** The seats that committed to a contribution and have not revealed it. */
export function silentSeats({ commitments, contributions }: Match): number[] {
  return commitments.flatMap((commitment, seat) =>
    commitment && !contributions[seat] ? [seat] : [],
  );
}

/** When the turn timer runs out, if there is one. Time in which the server was down does not count. */
export function turnDeadline({ turnSeconds, match }: Table, servedSince: number): number | null {
  if (!turnSeconds || match?.phase !== "playing") return null;
  return Math.max(match.since, servedSince) + turnSeconds * 1000;
}

/** What a match is called in a history and in a group. */
export function gameIdOf({ seedCommitment }: Match): string {
  return `online-${seedCommitment}`;
}

/** A match as a game record, with the proof of its dice once it is over. */
export function matchRecord(match: Match): GameRecord {
  const { seedCommitment, commitments, contributions, seed, actions } = match;
  const players = match.seats.map(({ id: _id, person: _person, ...player }) => player);
  const record = { ...newRecord(match.game.rules, players), actions };
  if (seed === null) return record;
  const proof: Proof = { version: PROOF_VERSION, seedCommitment, commitments, contributions, seed };
  return { ...record, proof };
}
