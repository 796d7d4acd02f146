import { digestOf } from "../../../../record/digest.js";
import { addGame, type Changes } from "./database.js";
import { type FinishedGame, fingerprint, readStored } from "./game.js";

/** An id that depends on the record, for a game whose own id names another one here. */
function secondId({ id, record }: FinishedGame): string {
  return `${id}~${digestOf(fingerprint(record)).slice(0, 16)}`;
}

/**
 * Adds the games that are new, and counts them. Of two versions of a game that can be corrected, the
 * later stands. Any other game whose id is taken goes beside the holder.
 */
export async function addNewGames(
  changes: Changes,
  games: readonly FinishedGame[],
): Promise<{ added: number; corrected: number }> {
  const stored = await Promise.all(games.map(({ id }) => changes.get(id)));
  const fresh = new Map<string, FinishedGame>();
  let added = 0;
  for (const [index, game] of games.entries()) {
    let { id } = game;
    const holder = fresh.get(id) ?? stored[index];
    if (holder !== undefined) {
      const held = readStored(id, holder);
      if (held && held.changedAt !== game.changedAt) {
        if ((game.changedAt ?? 0) > (held.changedAt ?? 0)) fresh.set(id, game);
        continue;
      }
      if (held && fingerprint(held.record) === fingerprint(game.record)) continue;
      id = secondId(game);
      if (fresh.has(id) || (await changes.get(id)) !== undefined) continue;
    }
    fresh.set(id, { ...game, id });
    added++;
  }
  for (const game of fresh.values()) addGame(changes, game);
  return { added, corrected: fresh.size - added };
}
