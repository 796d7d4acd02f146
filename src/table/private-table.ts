import { applyEvent, type LoggedEvent, openTable, type TableEvent } from "./events.js";
import type { Match, Table } from "./state.js";

/** A table takes no more than this many events, so that loading one stays quick. */
export const MAX_POSITION = 100_000;

const MOVE_MINUTES = 5;
/** A link from the host must last until someone who is never online with them has read it. */
const GIVE_BACK_DAYS = 7;

/** An event with what must be stored beside it and never sent. */
export interface Change {
  readonly event: TableEvent;
  /** The seed of a match that starts, or the digest of a seat's token or of a code that moves it. */
  readonly secret?: string;
}

export type StoredEvent = LoggedEvent & Change;

export interface FinishedMatch {
  readonly match: Match;
  readonly endedAt: number;
}

interface FinishedMatches extends FinishedMatch {
  readonly earlier: FinishedMatches | null;
}

/** A table with its secrets: what the server alone knows. */
export interface PrivateTable {
  readonly table: Table;
  readonly seed: string;
  /** The digest of each person's token, by member. */
  readonly keys: ReadonlyMap<number, string>;
  /** Seats on offer to another device, by member. */
  readonly offers: ReadonlyMap<number, { readonly digest: string; readonly until: number }>;
  /** The digest of each token that has held a seat, with the members that it has been. */
  readonly holders: ReadonlyMap<string, readonly number[]>;
  /** The matches that were played to their end, the latest first. */
  readonly finished: FinishedMatches | null;
  /** The position at which a seat was last given up, offered or moved. */
  readonly reseated: number;
}

const RESEATING: readonly TableEvent["type"][] = ["left", "seat-offered", "seat-moved"];

function without<T>(map: ReadonlyMap<number, T>, member: number): Map<number, T> {
  return new Map([...map].filter(([id]) => id !== member));
}

export function openPrivateTable(
  code: string,
  { event, time, secret = "" }: StoredEvent,
): PrivateTable {
  if (event.type !== "opened") throw new Error(`the log of table ${code} has no opening`);
  const table = openTable(code, time, event);
  const [keys, holders] = [new Map([[1, secret]]), new Map([[secret, [1]]])];
  return { table, seed: "", keys, offers: new Map(), holders, finished: null, reseated: 1 };
}

function seated(state: PrivateTable, member: number, key: string): PrivateTable {
  const holders = new Map(state.holders).set(key, [...(state.holders.get(key) ?? []), member]);
  return { ...state, keys: new Map(state.keys).set(member, key), holders };
}

/** A lost device is told of none of its seat's matches any more. */
function shutOut(state: PrivateTable, member: number): PrivateTable {
  const holders = new Map(state.holders);
  for (const [key, members] of holders)
    holders.set(
      key,
      members.filter((id) => id !== member),
    );
  return { ...state, holders };
}

export function applyStoredEvent(
  before: PrivateTable,
  entry: StoredEvent,
  inPlace = false,
): PrivateTable {
  const { event, position, time, secret = "" } = entry;
  const reseated = RESEATING.includes(event.type) ? position : before.reseated;
  const state = { ...before, table: applyEvent(before.table, entry, inPlace), reseated };
  const { keys, offers } = state;
  switch (event.type) {
    case "started":
      return { ...state, seed: secret };
    case "acted": {
      const { match } = state.table;
      if (!match?.game.outcome) return state;
      return { ...state, finished: { match, endedAt: time, earlier: state.finished } };
    }
    case "sat":
      return event.player.bot ? state : seated(state, position, secret);
    case "left":
      return {
        ...state,
        keys: without(keys, event.member),
        offers: without(offers, event.member),
      };
    case "seat-offered": {
      const minutes = event.byHost ? GIVE_BACK_DAYS * 24 * 60 : MOVE_MINUTES;
      const offer = { digest: secret, until: time + minutes * 60_000 };
      return { ...state, offers: new Map(offers).set(event.member, offer) };
    }
    case "seat-moved": {
      const { member } = event;
      const rest = state.table.givenBack?.[member] ? shutOut(state, member) : state;
      return { ...seated(rest, member, secret), offers: without(offers, member) };
    }
    default:
      return state;
  }
}

/** The matches that were played to their end, oldest first. */
export function finishedMatches({ finished }: PrivateTable): FinishedMatch[] {
  const all: FinishedMatch[] = [];
  for (let ended = finished; ended; ended = ended.earlier) all.push(ended);
  return all.reverse();
}

/** The member whose token has this digest, or null for someone who watches. */
export function holderOf({ keys }: PrivateTable, key: string): number | null {
  for (const [member, held] of keys) if (held === key) return member;
  return null;
}
