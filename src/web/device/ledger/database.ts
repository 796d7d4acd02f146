// The device's IndexedDB database, for the page and for workers. Opening it throws if it is blocked.
import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB } from "idb";
import type { ResultChange } from "../../../group/api.js";
import type { PersonId, Seating } from "../../../ledger/ledger.js";
import type { LedgerRefusal } from "../../../ledger/refusals.js";
import type { HistoryChange } from "../../../profile/history.js";
import {
  dropMovedKeys,
  moveToLedger,
  type Upgrade,
} from "../storage/migrations/ledger-database.js";

/** A change that the server has yet to accept. */
export interface Outgoing<Change = ResultChange | HistoryChange> {
  /** Its place in the outbox. */
  readonly key: number;
  readonly group: string;
  readonly change: Change;
  /** Who the players are in History, if the change was made there. */
  readonly seating?: Seating;
  /** Once it has one, it is sent again only if its author asks. */
  readonly refusal?: LedgerRefusal;
}

/** What ties a game of History to its result in a group, so that a correction reaches both. */
export interface Link {
  readonly group: string;
  /** The id of this device's latest change to that result. */
  readonly version: string;
  /** Who each of History's people is in the group. */
  readonly people: Readonly<Record<PersonId, PersonId>>;
}

interface Stores extends DBSchema {
  /** History's log, by position. */
  changes: { key: number; value: unknown };
  /** A cache of the log without its records, many entries to a value. */
  pages: { key: number; value: unknown };
  /** `edition` goes up when the log is rewritten, so that every tab reads it anew. */
  head: { key: "edition" | "deletions" | "profile"; value: unknown };
  outbox: { key: number; value: Outgoing };
  /** By the game's id. */
  links: { key: string; value: readonly Link[] };
  /** The server's latest answers, by group and request, for when there is no connection. */
  copies: { key: [group: string, request: string]; value: unknown };
}

export const STORES = ["changes", "pages", "head", "outbox", "links", "copies"] as const;

export type Database = IDBPDatabase<Stores>;

export type Transaction<Mode extends IDBTransactionMode = "readwrite"> = IDBPTransaction<
  Stores,
  typeof STORES,
  Mode
>;

/** Gives the open database, and opens it again after it was closed. */
export type Connect = () => Promise<Database>;

/**
 * Safari freezes a page that is left, to come back to it. A transaction that froze with it would
 * keep every other page out of the database, so it is given up first.
 */
export function unlessFrozen<T extends { done: Promise<void>; abort(): void }>(transaction: T): T {
  function giveUp(event: Event): void {
    try {
      if ((event as PageTransitionEvent).persisted) transaction.abort();
    } catch {
      // It is already being committed.
    }
  }
  const forget = (): void => globalThis.removeEventListener?.("pagehide", giveUp);
  globalThis.addEventListener?.("pagehide", giveUp);
  transaction.done.then(forget, forget);
  return transaction;
}

export function connection(name = "shut-the-box"): Connect {
  let opening: Promise<Database> | undefined;
  const forget = (): void => {
    opening = undefined;
  };
  return () => {
    opening ??= openDB<Stores>(name, 2, {
      upgrade(database, _old, _new, transaction) {
        for (const store of STORES) {
          database.createObjectStore(
            store,
            store === "outbox" ? { keyPath: "key", autoIncrement: true } : {},
          );
        }
        // Opening reports a failure, and the database stays as it was.
        unlessFrozen(transaction);
        moveToLedger(database as IDBPDatabase, transaction as unknown as Upgrade).catch(
          () => transaction.error ?? transaction.abort(),
        );
      },
      // A newer release in another tab cannot upgrade the database until this one lets go.
      blocking(_current, _wanted, event) {
        (event.target as IDBDatabase).close();
        forget();
      },
      terminated: forget,
    }).then((database) => {
      dropMovedKeys();
      return database;
    });
    opening.catch(forget);
    return opening;
  };
}

/** Saves all that `write` does or none of it. Await nothing but the transaction's own requests in it. */
export async function transact<T>(
  database: Database,
  write: (transaction: Transaction) => Promise<T>,
): Promise<T> {
  const transaction = unlessFrozen(database.transaction(STORES, "readwrite"));
  try {
    return (await Promise.all([write(transaction), transaction.done]))[0];
  } catch (error) {
    if (transaction.error) throw transaction.error;
    transaction.abort();
    throw error;
  }
}
