import { type Member, MIN_SEATS, memberOf, silentSeats, type Table } from "./state.js";

/** Whom a table waits for, and why. */
export interface Wait {
  /** To start its first match, to reveal their part of the dice, to play, or to see a result. */
  readonly why: "start" | "reveal" | "turn" | "over";
  /** People who are still at the table, whether or not they are connected. */
  readonly members: readonly number[];
  /** The same for as long as this wait lasts, and like no other at the table. */
  readonly id: string;
}

export function waitAt(table: Table): Wait | null {
  const { match, members, host } = table;
  function wait(why: Wait["why"], awaited: readonly Member[]): Wait | null {
    const people = awaited.filter(({ id, bot }) => !bot && memberOf(table, id));
    const id = match ? `${why}-${match.id}-${match.since}` : why;
    return people.length > 0 ? { why, members: people.map((person) => person.id), id } : null;
  }
  if (!match) {
    const hosts = members.filter(({ id }) => id === host);
    return members.length >= MIN_SEATS ? wait("start", hosts) : null;
  }
  const { phase, seats, game } = match;
  if (phase === "playing") return wait("turn", [seats[game.seat]]);
  if (phase === "revealing")
    return wait(
      "reveal",
      silentSeats(match).map((seat) => seats[seat]),
    );
  if (!game.outcome) return null;
  // Whoever made the last move has seen the result.
  const unaware = seats.filter((_, seat) => match.cover || seat !== game.endedTurn?.seat);
  return wait("over", unaware);
}

/** A wait, as it is told to one of those who are waited for. */
export interface Call {
  readonly why: Wait["why"];
  /** The names of the others. */
  readonly rivals: readonly string[];
  /** Whether this is the first round of a match that follows another. */
  readonly isRematch: boolean;
  /** When the table last changed. */
  readonly time: number;
  readonly played: Played;
}

/** How far a table's play has come: the id of its latest match, and how many actions that has. */
export interface Played {
  readonly match: number;
  readonly actions: number;
}

export function playedAt({ match }: Table): Played {
  return { match: match?.id ?? 0, actions: match?.actions.length ?? 0 };
}

export function callFor(table: Table, member: number | null): Call | null {
  const wait = waitAt(table);
  if (member === null || !wait?.members.includes(member)) return null;
  const { match, members, previous, changed } = table;
  return {
    why: wait.why,
    rivals: (match?.seats ?? members).filter(({ id }) => id !== member).map(({ name }) => name),
    isRematch: previous !== null && match?.game.round === 0,
    time: changed.time,
    played: playedAt(table),
  };
}
