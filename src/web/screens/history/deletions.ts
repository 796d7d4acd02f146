import { signal } from "@preact/signals";
import { refresh } from "../../services/history/contents.js";
import { notifyFailure } from "../../services/notices.js";
import {
  changeHistory,
  entryFor,
  type StoredGame,
} from "../../services/storage/history/database.js";
import type { Summary } from "../../services/storage/history/summary.js";

interface Deletion {
  stored: StoredGame[];
  /** Kept so that an undo need not judge the games again. */
  summaries: Map<string, Summary>;
}

/** What can be brought back, latest last. It lasts until the page is closed or reloaded. */
export const deletions = signal<readonly Deletion[]>([]);

/** Deletes games, given by their summaries or, if they cannot be read, by their ids. */
export async function deleteGames(
  games: readonly Summary[],
  unreadable: string[] = [],
): Promise<void> {
  const summaries = new Map(games.map((game) => [game.id, game]));
  const ids = [...summaries.keys(), ...unreadable];
  try {
    const stored = await changeHistory(async (changes) => {
      const values = await Promise.all(ids.map(changes.get));
      ids.forEach(changes.remove);
      return ids
        .map((id, index): StoredGame => [id, values[index]])
        .filter(([, value]) => value !== undefined);
    });
    if (stored.length > 0) deletions.value = [...deletions.value, { stored, summaries }];
  } catch (error) {
    notifyFailure("Nothing was deleted", error);
  }
  refresh();
}

export async function undoDeletion(): Promise<void> {
  const deletion = deletions.value.at(-1);
  if (!deletion) return;
  deletions.value = deletions.value.slice(0, -1);
  try {
    await changeHistory(async (changes) => {
      const present = await Promise.all(deletion.stored.map(([id]) => changes.get(id)));
      deletion.stored.forEach(([id, value], index) => {
        if (present[index] !== undefined) return;
        changes.put(id, value, deletion.summaries.get(id) ?? entryFor([id, value]));
      });
    });
  } catch (error) {
    deletions.value = [...deletions.value, deletion];
    notifyFailure("That could not be undone", error);
  }
  refresh();
}
