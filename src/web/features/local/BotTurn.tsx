import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { GameRecord } from "../../../record/record.js";
import type { BotLevel } from "../../../rules/players.js";
import { say } from "../../../text/say.js";
import { notifyFailure } from "../../device/notices.js";
import { progressOf } from "../../device/progress.js";
import { preferences } from "../../device/storage/preferences.js";
import { inWorker } from "../../device/worker/client.js";
import { Button } from "../../ui/controls/Button.js";
import { expectLatePress } from "../../ui/controls/double-tap.js";
import { localSource } from "./source.js";

const BEAT_MS = { slow: 1500, normal: 850, fast: 300 };

/** In beats. The end of a turn stays on show for longest, because it has most to read. */
const PAUSES = { afterTurn: 3, afterPass: 1.8, beforeRoll: 1, beforePick: 1.2, beforeShut: 0.6 };
/** A computer that takes longer than this to choose says that it is thinking. */
const SLOW_CHOICE_MS = 1000;

interface Pacing {
  /** Whether the turn is still the computer's to play, at the position that it was given. */
  isCurrent(): boolean;
  pause(beats: number): Promise<void>;
  /** Waits for a choice from the worker. */
  think<Choice>(choice: Promise<Choice>): Promise<Choice>;
}

/** Plays one roll or one shut. The computer thinks during the pause, not after it. */
async function playStep(level: BotLevel, record: GameRecord, pacing: Pacing): Promise<void> {
  const { game, before } = progressOf(record);
  if (!game.roll) {
    const inTurn = game.seat === before.seat ? PAUSES.beforeRoll : PAUSES.afterPass;
    const pause = pacing.pause(game.endedTurn ? PAUSES.afterTurn : inTurn);
    const [dice] = await Promise.all([pacing.think(inWorker("botDice", level, game)), pause]);
    if (pacing.isCurrent()) localSource.roll(dice);
    return;
  }
  const [tiles] = await Promise.all([
    pacing.think(inWorker("botMove", level, game)),
    pacing.pause(PAUSES.beforePick),
  ]);
  if (!pacing.isCurrent()) return;
  localSource.pick(tiles);
  await pacing.pause(PAUSES.beforeShut);
  if (pacing.isCurrent()) localSource.shut(tiles);
}

/**
 * Plays the computer's turn for as long as it is shown, and offers to skip to the turn's end.
 * Where turns run side by side, it skips until the dice reach a person or the round ends.
 */
export function BotTurn({ level, record }: { level: BotLevel; record: GameRecord }): VNode {
  const { game, turns } = progressOf(record);
  const turnNumber = game.boxes ? game.round : turns.length;
  const [isThinking, setThinking] = useState(false);
  const skip = useRef({ turnNumber: -1, endPause: () => {} });

  useEffect(() => {
    let shown = true;
    const isSkipped = (): boolean => skip.current.turnNumber === turnNumber;
    playStep(level, record, {
      isCurrent: () => shown && localSource.record === record,
      think(choice) {
        const timer = setTimeout(() => setThinking(true), SLOW_CHOICE_MS);
        return choice.finally(() => {
          clearTimeout(timer);
          setThinking(false);
        });
      },
      pause: (beats) =>
        new Promise((resolve) => {
          skip.current.endPause = resolve;
          if (isSkipped()) resolve();
          else setTimeout(resolve, beats * BEAT_MS[preferences.peek().pace]);
        }),
    }).then(
      () => {
        // Rematch takes the place of Skip, which a finger may be about to reach.
        if (!isSkipped() && progressOf(localSource.record).game.outcome) expectLatePress();
      },
      (error: unknown) => notifyFailure(say("game.computerStuck"), error),
    );
    return () => {
      shown = false;
    };
  }, [level, record, turnNumber]);

  function skipTurn(): void {
    skip.current.turnNumber = turnNumber;
    skip.current.endPause();
  }

  const label = say(game.boxes ? "game.skipAheadButton" : "game.skipButton");
  return <Button onClick={skipTurn}>{isThinking ? say("game.computerThinks") : label}</Button>;
}
