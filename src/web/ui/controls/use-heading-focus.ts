import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

let isFirstScreen = true;

/** Moves focus to a new screen's heading, so that a screen reader says where the player now is. */
export function useHeadingFocus(): RefObject<HTMLHeadingElement | null> {
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => {
    if (!isFirstScreen) heading.current?.focus({ preventScroll: true });
    isFirstScreen = false;
  }, []);
  return heading;
}
