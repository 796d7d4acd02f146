import { reportSavedGame } from "../group/results.js";
import { progressOf } from "../progress.js";
import { noteScore } from "../storage/best-scores.js";
import { forgetGame, keepLatestResult } from "../storage/finished-games.js";
import type { SavedGame } from "./saved-game.js";
import { savedGame } from "./saved-game.js";

/** Brings the history, the best scores and any group into line with a save. */
export async function updateHistory(save: SavedGame, finished: boolean): Promise<void> {
  const { id, mode, record, group } = save;
  if (group) reportSavedGame(save, finished);
  // A result that was typed in can still be corrected, so it sets no best score.
  if (finished && mode === "screen" && !record.players[0].bot) noteScore(progressOf(record).game);

  // After a failure the save still says what the history lacks, so the next visit tries again.
  if (!(await (finished ? keepLatestResult(id, record) : forgetGame(id)))) return;
  savedGame.update((latest) => {
    const isSame = JSON.stringify(latest.record) === JSON.stringify(record);
    const kept = isSame ? (finished ? "yes" : "no") : "outdated";
    return latest.id === id && latest.kept !== kept ? { ...latest, kept } : latest;
  });
}
