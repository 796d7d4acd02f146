// On a player's return, the box plays what the others did meanwhile.

import { batch, effect, type ReadonlySignal, signal } from "@preact/signals";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { type Played, playedAt } from "../../../table/waiting.js";
import { updateVisit } from "../../device/online/visits.js";
import { missedSteps, type Step } from "./missed-steps.js";
import type { Session } from "./session.js";

const PAUSE_MS = { step: 800, endOfTurn: 2200 };

export interface Replay {
  /** The step on show; undefined once the box shows the table as it is. */
  readonly step: ReadonlySignal<Step | undefined>;
  /** How many actions the match had when the player had caught up with it. */
  readonly caughtUpAt: ReadonlySignal<number | undefined>;
  skip(): void;
}

function replayAt(session: Session): Replay & { follow(): () => void } {
  const step = signal<Step | undefined>(undefined);
  const caughtUpAt = signal(session.table.peek()?.match?.actions.length);
  let steps: Step[] = [];
  let timer: ReturnType<typeof setTimeout> | undefined;

  function noteSeen(seen: Played): void {
    session.visit.value = updateVisit(session.visit.peek(), (latest) =>
      latest.seen?.match === seen.match && latest.seen.actions === seen.actions
        ? latest
        : { ...latest, seen },
    );
  }

  function skip(): void {
    clearTimeout(timer);
    const table = session.table.peek();
    if (table) noteSeen(playedAt(table));
    batch(() => {
      step.value = undefined;
      caughtUpAt.value = table?.match?.actions.length;
    });
  }

  function showNext(): void {
    const next = steps.shift();
    if (!next) {
      skip();
      return;
    }
    step.value = next;
    timer = setTimeout(showNext, next.endsTurn ? PAUSE_MS.endOfTurn : PAUSE_MS.step);
  }

  function catchUp(): void {
    const table = session.table.value;
    if (!table || document.hidden || step.peek()) return;
    steps = missedSteps(table, session.member.peek(), session.visit.peek().seen);
    // One step is what the box shows anyway.
    if (steps.length > 1) showNext();
    else noteSeen(playedAt(table));
  }

  function follow(): () => void {
    const stop = effect(catchUp);
    document.addEventListener("visibilitychange", catchUp);
    return () => {
      stop();
      clearTimeout(timer);
      document.removeEventListener("visibilitychange", catchUp);
    };
  }

  return { step, caughtUpAt, skip, follow };
}

export function useReplay(session: Session): Replay {
  const replay = useMemo(() => replayAt(session), [session]);
  useLayoutEffect(replay.follow, [replay]);
  return replay;
}
