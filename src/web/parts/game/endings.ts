// The words for the end of a round or a match. No game needs them before its first roll, so the
// first screen does without.

import { signal } from "@preact/signals";
import type { Progress } from "../../../record/progress.js";
import { notifyNotLoaded } from "../../services/notices.js";
import { withMessages } from "../../services/with-messages.js";

type Endings = typeof import("../../../text/outcome.js");

const loaded = signal<Endings | null>(null);
let isAsked = false;

/** Null until they have come, when the component that asked is drawn again. */
export function endingsFor({ game, before }: Progress): Endings | null {
  if (!isAsked && game !== before) {
    isAsked = true;
    withMessages(() => import("../../../text/outcome.js")).then((endings) => {
      loaded.value = endings;
    }, notifyNotLoaded);
  }
  return game.endedTurn ? loaded.value : null;
}
