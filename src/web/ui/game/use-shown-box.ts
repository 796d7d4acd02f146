import { useEffect, useState } from "preact/hooks";
import type { Tiles } from "../../../rules/box/tiles.js";
import { boxOf, hasPassed } from "../../../rules/match.js";
import type { Progress } from "../../device/progress.js";

/** Long enough to see the tiles fall, or to read why a turn has ended. */
const LINGER_MS = { afterShut: 900, afterTurn: 2500 };

/** The box that is drawn large. */
export interface ShownBox {
  seat: number;
  open: Tiles;
  /** Whether the latest action was played on it. If not, the dice have yet to land in it. */
  isLatest: boolean;
}

/**
 * The box of the latest action stays until the next roll. But where the dice pass within a round,
 * the next player has a box of their own to see first, so it comes up after a moment.
 */
export function useShownBox({ game, before }: Progress, step: number, opensNext = false): ShownBox {
  const { endedTurn } = game;
  const givesWay = !!game.boxes && game.seat !== before.seat && game.round === before.round;
  const [gaveWayAt, setGaveWayAt] = useState<number>();

  useEffect(() => {
    if (!givesWay) return undefined;
    const delay = endedTurn ? LINGER_MS.afterTurn : LINGER_MS.afterShut;
    const timer = setTimeout(() => setGaveWayAt(step), delay);
    return () => {
      clearTimeout(timer);
      setGaveWayAt(undefined);
    };
  }, [givesWay, step]);

  if (opensNext && (endedTurn || givesWay))
    return { seat: game.seat, open: game.open, isLatest: false };
  // A turn from a real box that gave no tiles, or was on another box, leaves nothing to linger on.
  if (endedTurn && (!endedTurn.open || endedTurn.seat !== before.seat)) {
    return { seat: game.seat, open: game.open, isLatest: true };
  }
  const isLatest = !givesWay || gaveWayAt !== step;
  if (!isLatest || !hasPassed(before, game)) return { seat: game.seat, open: game.open, isLatest };
  return { seat: before.seat, open: endedTurn?.open ?? boxOf(game, before.seat), isLatest };
}
