import { effect } from "@preact/signals";
import { notifyNotLoaded } from "../notices.js";
import { progressOf } from "../progress.js";
import { withMessages } from "../with-messages.js";
import { savedGame } from "./saved-game.js";

/** Puts each game into the history when it ends, and takes it out if a correction reopens it. */
export function keepFinishedGames(): void {
  effect(() => {
    const save = savedGame.value;
    const finished = progressOf(save.record).game.outcome !== null;
    if (save.kept === (finished ? "yes" : "no")) return;
    withMessages(() => import("./update-history.js"))
      .then(({ updateHistory }) => updateHistory(save, finished))
      .catch(notifyNotLoaded);
  });
}
