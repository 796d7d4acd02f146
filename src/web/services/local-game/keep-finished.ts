import { effect, untracked } from "@preact/signals";
import { notifyNotLoaded } from "../notices.js";
import { progressOf } from "../progress.js";
import { noteScore } from "../storage/best-scores.js";
import { withMessages } from "../with-messages.js";
import { type SavedGame, savedGame } from "./saved-game.js";

async function updateHistory(save: SavedGame, finished: boolean): Promise<void> {
  const { id, mode, record, group } = save;
  if (group) {
    const { reportSavedGame } = await withMessages(() => import("../group/results.js"));
    reportSavedGame(save, finished);
  }
  // A result that was typed in can still be corrected, so it sets no best score.
  if (finished && mode === "screen" && !record.players[0].bot) noteScore(progressOf(record).game);
  const { keepLatestResult, forgetGame } = await withMessages(
    () => import("../storage/finished-games.js"),
  );
  // After a failure the save still says what the history lacks, so the next visit tries again.
  if (!(await (finished ? keepLatestResult(id, record) : forgetGame(id)))) return;
  savedGame.update((latest) => {
    const isSame = JSON.stringify(latest.record) === JSON.stringify(record);
    const kept = isSame ? (finished ? "yes" : "no") : "outdated";
    return latest.id === id && latest.kept !== kept ? { ...latest, kept } : latest;
  });
}

/** Puts each game into the history when it ends, and takes it out if a correction reopens it. */
export function keepFinishedGames(): void {
  effect(() => {
    const save = savedGame.value;
    const finished = progressOf(save.record).game.outcome !== null;
    if (save.kept === (finished ? "yes" : "no")) return;
    untracked(() => updateHistory(save, finished)).catch(notifyNotLoaded);
  });
}
