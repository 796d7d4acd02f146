import { useEffect, useRef } from "preact/hooks";
import { progressOf } from "../../device/progress.js";
import { playSound } from "../../device/sound.js";
import { isCheered } from "./Celebration.js";
import type { GameSource } from "./source.js";

/** Plays the sound of whatever has just changed, whoever changed it. */
export function useSounds({ record, picked }: Pick<GameSource, "record" | "picked">): void {
  const heard = useRef({ actions: record.actions.length, picks: picked.length });
  useEffect(() => {
    const before = heard.current;
    heard.current = { actions: record.actions.length, picks: picked.length };
    const action = record.actions.at(-1);
    if (action && record.actions.length > before.actions) {
      playSound("roll" in action ? "dice" : "clack");
      const { endedTurn } = progressOf(record).game;
      if (endedTurn?.score === 0 || isCheered(record)) playSound("fanfare");
      else if (endedTurn?.deadRoll) playSound("dead");
    } else if (picked.length !== before.picks) {
      playSound("pick");
    }
  }, [record, picked]);
}
