// All that the first screen knows of "Let me work it out". The rest loads when somebody uses it.

import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import type { Roll } from "../../../rules/box/dice.js";
import { notifyNotLoaded } from "../../services/notices.js";
import { progressOf } from "../../services/progress.js";
import { withMessages } from "../../services/with-messages.js";
import { worksItOut } from "../../services/work-it-out/works-it-out.js";
import type { GameSource } from "../game/source.js";
import type { Lesson } from "./tutor.js";

/** Gives nothing away while the tutor loads. */
const SILENT: Lesson = {
  isAdding: true,
  wrongTries: 0,
  status: { line: "", spoken: "" },
  tapTile: (_game, picked) => ({ picked }),
};

const tutor = signal<(source: GameSource, roll: Roll) => Lesson>(() => SILENT);

/** Null unless a roll lies before a player who works it out. */
export function lessonOf(source: GameSource): Lesson | null {
  const { roll, seat } = progressOf(source.record).game;
  return roll && worksItOut(source.record.players[seat]) ? tutor.value(source, roll) : null;
}

/** The lesson, with the tutor fetched as soon as the game has a player for it. */
export function useLesson(source: GameSource): Lesson | null {
  const isNeeded = source.record.players.some(worksItOut);
  useEffect(() => {
    if (!isNeeded) return;
    withMessages(() => import("./tutor.js")).then(({ lessonFor }) => {
      tutor.value = lessonFor;
    }, notifyNotLoaded);
  }, [isNeeded]);
  return lessonOf(source);
}
