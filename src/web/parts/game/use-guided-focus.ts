import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

const AVAILABLE = ':not([aria-disabled="true"])';

/**
 * For someone who plays by keyboard or screen reader, moves focus on with the game: to the first
 * usable tile after a roll, and to the main button after a shut. Returns the screen's click handler.
 */
export function useGuidedFocus(
  screen: RefObject<HTMLElement | null>,
  step: number,
): (event: MouseEvent) => void {
  const guiding = useRef(false);
  useLayoutEffect(() => {
    const focused = document.activeElement;
    const isPlaying = focused === document.body || focused?.closest(".tiles, .controls");
    if (!guiding.current || !isPlaying) return;
    const next =
      screen.current?.querySelector<HTMLElement>(`.tile.open${AVAILABLE}`) ??
      screen.current?.querySelector<HTMLElement>(`.main-action button${AVAILABLE}`);
    next?.focus();
  }, [step]);
  // A click that no pointer made has no click count.
  return (event) => {
    guiding.current = event.detail === 0 && event.target === document.activeElement;
  };
}
