import { signal } from "@preact/signals";
import { say } from "../../../text/say.js";
import { attempt } from "../../device/notices.js";
import { changeHistory } from "../../device/storage/history/database.js";
import type { FinishedGame } from "../../device/storage/history/game.js";
import { readStored } from "../../device/storage/history/game.js";
import { addNewGames } from "../../device/storage/history/new-games.js";
import type { SummaryOrId } from "../../device/storage/history/shelves.js";
import { idOf } from "../../device/storage/history/shelves.js";

interface DeletedGame {
  stored: unknown;
  /** Kept so that an undo need not judge the game again. */
  summary: SummaryOrId;
}

/** What Undo brings back, by id. It lasts until the page is closed or reloaded. */
export const deleted = signal<ReadonlyMap<string, DeletedGame>>(new Map());

/** Deletes games, given by their summaries or, if they cannot be read, by their ids. */
export async function deleteGames(games: readonly SummaryOrId[]): Promise<void> {
  const ids = games.map(idOf);
  await attempt(say("history.deleteFailed"), async () => {
    const values = await changeHistory(async (changes) => {
      const stored = await Promise.all(ids.map(changes.get));
      ids.forEach(changes.remove);
      return stored;
    });
    const all = new Map(deleted.value);
    values.forEach((stored, index) => {
      if (stored !== undefined) all.set(ids[index], { stored, summary: games[index] });
    });
    deleted.value = all;
  });
}

export async function undoDeletions(): Promise<void> {
  const games = [...deleted.value];
  deleted.value = new Map();
  const undone = await attempt(say("history.undoFailed"), () =>
    changeHistory(async (changes) => {
      const holders = await Promise.all(games.map(([id]) => changes.get(id)));
      // An import or a daily box may have taken an id meanwhile.
      const displaced: FinishedGame[] = [];
      for (const [index, [id, { stored, summary }]] of games.entries()) {
        const game = holders[index] !== undefined && readStored(id, stored);
        if (game) displaced.push(game);
        else if (holders[index] === undefined) changes.put(id, stored, summary);
      }
      return addNewGames(changes, displaced);
    }),
  );
  if (undone === undefined) deleted.value = new Map([...games, ...deleted.value]);
}
