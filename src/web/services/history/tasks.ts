// The history's long jobs. They run in a worker, which reads and writes the database itself.

import { reviewGame } from "../../../coach/review.js";
import { digestOf } from "../../../table/fair-dice.js";
import {
  addGame,
  changeHistory,
  entryFor,
  readEntries,
  readGames,
  readIds,
} from "../storage/history/database.js";
import { type FinishedGame, fingerprint, isCurrent, readStored } from "../storage/history/game.js";
import { type Entry, idOf } from "../storage/history/shelves.js";
import { summarise } from "../storage/history/summary.js";
import { type Extras, readArchive, writeArchive } from "./archive.js";

/** Work is saved this often, so that little is lost when the screen closes. */
const BATCH_MS = 400;

export interface Imported extends Extras {
  added: number;
  known: number;
  faults: string[];
}

/** Makes the summaries match the games again, after damage or a change of their format. */
export async function mendSummaries(): Promise<void> {
  const described = new Set((await readEntries()).map(idOf));
  const missing = (await readIds()).filter((id) => typeof id === "string" && !described.delete(id));
  const doubtful = [...missing, ...described];
  await changeHistory(async (changes) => {
    const stored = await Promise.all(doubtful.map(changes.get));
    doubtful.forEach((id, index) => {
      if (stored[index] === undefined) changes.remove(id);
      else changes.describe(entryFor([id, stored[index]]));
    });
  });
}

/** Reviews the first of these games, as many as there is time for, and gives their number. */
export async function judgeGames(ids: readonly string[]): Promise<number> {
  const judged: { entry: Entry; stored: unknown }[] = [];
  const start = performance.now();
  for (const [id, stored] of await readGames(ids)) {
    const game = readStored(id, stored);
    judged.push({ entry: game ? summarise(game, reviewGame(game.record, "win")) : id, stored });
    if (performance.now() - start > BATCH_MS) break;
  }
  const timeOf = (stored: unknown): unknown => isCurrent(stored) && stored.finishedAt;
  await changeHistory(async (changes) => {
    // A game may have been deleted or corrected meanwhile.
    const latest = await Promise.all(judged.map(({ entry }) => changes.get(idOf(entry))));
    judged.forEach(({ entry, stored }, index) => {
      if (latest[index] === undefined) changes.remove(idOf(entry));
      else if (timeOf(latest[index]) === timeOf(stored)) changes.describe(entry);
    });
  });
  return judged.length;
}

export async function exportHistory(extras: Extras): Promise<string> {
  const games = (await readGames()).flatMap(([id, stored]) => readStored(id, stored) ?? []);
  games.sort((a, b) => a.finishedAt - b.finishedAt);
  return writeArchive(games, extras);
}

/** An id that depends on the record, for a game whose own id names another one here. */
function secondId({ id, record }: FinishedGame): string {
  return `${id}~${digestOf(fingerprint(record)).slice(0, 16)}`;
}

/** Adds the games that are new, all or none. Nothing that is already here is overwritten. */
export async function importHistory(file: Uint8Array): Promise<Imported> {
  const { games, ...rest } = readArchive(file);
  const added = await changeHistory(async (changes) => {
    const stored = await Promise.all(games.map(({ id }) => changes.get(id)));
    const fresh = new Map<string, FinishedGame>();
    for (const [index, game] of games.entries()) {
      let { id } = game;
      const holder = fresh.get(id) ?? stored[index];
      if (holder !== undefined) {
        const held = readStored(id, holder);
        if (held && fingerprint(held.record) === fingerprint(game.record)) continue;
        id = secondId(game);
        if (fresh.has(id) || (await changes.get(id)) !== undefined) continue;
      }
      fresh.set(id, { ...game, id });
    }
    for (const game of fresh.values()) addGame(changes, game);
    return fresh.size;
  });
  return { ...rest, added, known: games.length - added };
}
