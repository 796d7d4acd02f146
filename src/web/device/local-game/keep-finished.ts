import { effect, untracked } from "@preact/signals";
import { progressOf } from "../progress.js";
import { savedGame } from "./saved-game.js";
import { updateHistory } from "./update-history.js";

/** Puts each game into the history when it ends, and takes it out if a correction reopens it. */
export function keepFinishedGames(): void {
  effect(() => {
    const save = savedGame.value;
    const finished = progressOf(save.record).game.outcome !== null;
    if (save.kept === (finished ? "yes" : "no")) return;
    untracked(() => updateHistory(save, finished));
  });
}
