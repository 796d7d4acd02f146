import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { lastInput } from "./input.js";

const AVAILABLE = ':not([aria-disabled="true"])';
const NEXT_CONTROLS = [
  ".sum-pad .number",
  `.tile.open${AVAILABLE}`,
  `.main-action button${AVAILABLE}`,
];

function focusFirst(screen: HTMLElement, selectors: string[]): void {
  const found = selectors.map((selector) => screen.querySelector<HTMLElement>(selector));
  found.find(Boolean)?.focus();
}

function regainFocus(screen: HTMLElement): void {
  if (lastInput() === "pointer" || document.activeElement !== document.body) return;
  focusFirst(screen, [...NEXT_CONTROLS, "h1"]);
}

/**
 * For someone who plays by keyboard or screen reader, moves focus on with the game: to the first
 * usable tile after a roll, and to the main button after a shut. It goes there too when whatever
 * had it leaves the screen.
 */
export function useGuidedFocus(screen: RefObject<HTMLElement | null>, step: number): void {
  useLayoutEffect(() => {
    const element = screen.current as HTMLElement;
    const observer = new MutationObserver(() => regainFocus(element));
    observer.observe(element, { childList: true, subtree: true });
    return () => observer.disconnect();
  }, [screen]);

  const shownStep = useRef(step);
  useLayoutEffect(() => {
    // A screen that has just opened leaves focus on its heading.
    if (step === shownStep.current) return;
    shownStep.current = step;
    const isPlaying = document.activeElement?.matches("body, h1, .tiles *, .controls *");
    if (lastInput() === "shortcut" || (lastInput() === "focus" && isPlaying)) {
      focusFirst(screen.current as HTMLElement, NEXT_CONTROLS);
    }
  }, [screen, step]);
}
