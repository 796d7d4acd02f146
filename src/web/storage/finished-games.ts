import { createStore, del, set, values } from "idb-keyval";
import type { GameRecord } from "../../rules/record.js";
import { warnNotSaving } from "./local-storage.js";

export interface FinishedGame {
  version: 1;
  id: string;
  /** Milliseconds since 1970. */
  finishedAt: number;
  record: GameRecord;
}

const store = createStore("shut-the-box", "games");

/** Adds a finished game to this device's history, in place of any earlier one with the same id. */
export async function keepGame(id: string, record: GameRecord): Promise<void> {
  const game: FinishedGame = { version: 1, id, finishedAt: Date.now(), record };
  try {
    await set(id, game, store);
  } catch {
    warnNotSaving();
  }
}

export async function forgetGame(id: string): Promise<void> {
  try {
    await del(id, store);
  } catch {
    warnNotSaving();
  }
}

export async function finishedGames(): Promise<FinishedGame[]> {
  try {
    return await values<FinishedGame>(store);
  } catch {
    return [];
  }
}
