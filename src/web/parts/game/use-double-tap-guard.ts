import { useMemo } from "preact/hooks";
import type { Turn } from "../../../rules/state.js";

export const DOUBLE_TAP_MS: number = 350;

/**
 * The second half of a double tap on Roll must not sweep a dead roll away by rolling for the next
 * player. Returns a capturing click handler that stops just that click.
 */
export function useDoubleTapGuard(endedTurn: Turn | null): (event: MouseEvent) => void {
  const endedAt = useMemo(() => (endedTurn?.deadRoll ? performance.now() : -Infinity), [endedTurn]);
  return (event) => {
    if (event.detail === 2 && event.timeStamp - endedAt < DOUBLE_TAP_MS) event.stopPropagation();
  };
}
