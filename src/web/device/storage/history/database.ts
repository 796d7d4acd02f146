// The history in IndexedDB, for the page and for workers. Everything here throws if it is blocked.
import { type DBSchema, type IDBPDatabase, openDB } from "idb";
import { summarise } from "../../../../group/summary.js";
import { HISTORY_MIGRATIONS } from "../migrations/history-database.js";
import { type FinishedGame, readStored } from "./game.js";
import { idOf, packShelf, type SummaryOrId, shelfOf, unpackShelf } from "./shelves.js";

interface Stores extends DBSchema {
  games: { key: string; value: unknown };
  summaries: { key: number; value: unknown };
}

/** A stored value under its id, whether or not it can be read. */
export type StoredGame = [id: string, stored: unknown];

/** Changes that are saved together or not at all. Await nothing but `get` while making them. */
export interface Changes {
  get(id: string): Promise<unknown>;
  put(id: string, stored: unknown, summary: SummaryOrId): void;
  /** Replaces a game's summary, and leaves the game as it is. */
  putSummary(summary: SummaryOrId): void;
  remove(id: string): void;
}

const CHANNEL = "shut-the-box-history";

let connection: Promise<IDBPDatabase<Stores>> | undefined;

async function connect(): Promise<IDBPDatabase<Stores>> {
  const forget = (): void => {
    connection = undefined;
  };
  connection ??= openDB<Stores>("shut-the-box", HISTORY_MIGRATIONS.length, {
    upgrade(database, version) {
      for (const migrate of HISTORY_MIGRATIONS.slice(version)) migrate(database as IDBPDatabase);
    },
    // A newer release in another tab cannot upgrade the database until this one lets go.
    blocking(_current, _wanted, event) {
      (event.target as IDBDatabase).close();
      forget();
    },
    terminated: forget,
  });
  connection.catch(forget);
  return connection;
}

/** Calls back whenever any tab or worker has stored or removed a game. Gives a way to stop. */
export function watchHistory(onChange: () => void): () => void {
  const channel = new BroadcastChannel(CHANNEL);
  channel.onmessage = onChange;
  return () => channel.close();
}

function announceChange(): void {
  const channel = new BroadcastChannel(CHANNEL);
  channel.postMessage(null);
  channel.close();
}

export async function changeHistory<T>(make: (changes: Changes) => T | Promise<T>): Promise<T> {
  const transaction = (await connect()).transaction(["games", "summaries"], "readwrite");
  const [games, summaries] = [
    transaction.objectStore("games"),
    transaction.objectStore("summaries"),
  ];
  const shelves = new Map<number, Map<string, SummaryOrId | null>>();
  const shelve = (id: string, summary: SummaryOrId | null): void => {
    const shelf = shelfOf(id);
    shelves.set(shelf, (shelves.get(shelf) ?? new Map()).set(id, summary));
  };
  // A failed write aborts the transaction, which reports it once for all.
  const ignore = (): void => undefined;
  let changesGames = false;

  async function write(): Promise<T> {
    const result = await make({
      get: (id) => games.get(id),
      put(id, stored, summary) {
        games.put(stored, id).catch(ignore);
        shelve(id, summary);
        changesGames = true;
      },
      putSummary: (summary) => shelve(idOf(summary), summary),
      remove(id) {
        games.delete(id).catch(ignore);
        shelve(id, null);
        changesGames = true;
      },
    });
    for (const [shelf, changed] of shelves) {
      const others = unpackShelf(await summaries.get(shelf)).filter(
        (old) => !changed.has(idOf(old)),
      );
      const fresh = [...changed.values()].filter((summary) => summary !== null);
      await summaries.put(packShelf([...others, ...fresh]), shelf);
    }
    return result;
  }

  try {
    const [result] = await Promise.all([write(), transaction.done]);
    if (changesGames) announceChange();
    return result;
  } catch (error) {
    if (transaction.error) throw transaction.error;
    transaction.abort();
    throw error;
  }
}

export function addGame(changes: Changes, game: FinishedGame): void {
  changes.put(game.id, game, summarise(game));
}

export function summariseStored([id, stored]: StoredGame): SummaryOrId {
  const game = readStored(id, stored);
  return game ? summarise(game) : id;
}

/** Every game's summary, shelf by shelf. */
export async function readSummaries(): Promise<SummaryOrId[]> {
  return (await (await connect()).getAll("summaries")).flatMap(unpackShelf);
}

export async function countGames(): Promise<number> {
  return (await connect()).count("games");
}

export async function readIds(): Promise<string[]> {
  return (await connect()).getAllKeys("games");
}

/** The games with these ids, or else all of them. */
export async function readGames(ids?: readonly string[]): Promise<StoredGame[]> {
  const { store } = (await connect()).transaction("games");
  const [keys, values] = await Promise.all(
    ids ? [ids, Promise.all(ids.map((id) => store.get(id)))] : [store.getAllKeys(), store.getAll()],
  );
  return keys.map((id, index) => [id, values[index]]);
}
