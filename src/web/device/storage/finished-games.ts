import type { GameRecord } from "../../../record/record.js";
import {
  addGame,
  type Changes,
  changeHistory,
  readGames,
  readSummaries,
} from "./history/database.js";
import { type FinishedGame, isCurrent, playedAtOf, readStored } from "./history/game.js";
import { addNewGames } from "./history/new-games.js";
import type { SummaryOrId } from "./history/shelves.js";
import { warnNotSaving } from "./local-storage.js";
import { askToPersist } from "./persistence.js";

async function tryToChange(make: (changes: Changes) => unknown): Promise<boolean> {
  try {
    await changeHistory(make);
    return true;
  } catch {
    warnNotSaving();
    return false;
  }
}

function finished(id: string, record: GameRecord, otherwise = Date.now()): FinishedGame {
  askToPersist();
  return { version: 1, id, finishedAt: playedAtOf(record) ?? otherwise, record };
}

/** Adds a finished game to this device's history, and tells whether that worked. It replaces none. */
export function keepGame(id: string, record: GameRecord, finishedAt?: number): Promise<boolean> {
  return tryToChange((changes) => addNewGames(changes, [finished(id, record, finishedAt)]));
}

/** As `keepGame`, for a result that can be corrected: it takes the place and date of the one with its id. */
export function keepLatestResult(id: string, record: GameRecord): Promise<boolean> {
  return tryToChange(async (changes) => {
    const kept = readStored(id, await changes.get(id));
    if (kept && JSON.stringify(kept.record) === JSON.stringify(record)) return;
    // The version that it replaces may come from a device whose clock is ahead.
    const changedAt = Math.max(Date.now(), (kept?.changedAt ?? 0) + 1);
    addGame(changes, { ...finished(id, record, kept?.finishedAt), changedAt });
  });
}

export function forgetGame(id: string): Promise<boolean> {
  return tryToChange((changes) => changes.remove(id));
}

/** The last few games, newest first, without reading the others. Their records are unchecked. */
export async function latestGames(count: number): Promise<FinishedGame[]> {
  const summaries = await readSummaries().catch((): SummaryOrId[] => []);
  const ids = summaries
    .filter((summary) => typeof summary !== "string")
    .sort((a, b) => b.finishedAt - a.finishedAt)
    .slice(0, count)
    .map(({ id }) => id);
  return ids.length > 0 ? finishedGames(ids) : [];
}

/** The games in the history, or those with these ids. Check a record before using it: checking them all would be slow. */
export async function finishedGames(ids?: readonly string[]): Promise<FinishedGame[]> {
  const games = await readGames(ids).catch(() => []);
  return games.map(([, stored]) => stored).filter(isCurrent);
}
