import type { RefObject } from "preact";
import { useEffect } from "preact/hooks";
import { DOUBLE_TAP_MS } from "./use-double-tap-guard.js";

const LONGEST_TAP_MS = 500;
/** A touch this soon after scrolling is there to stop the page. */
const SCROLLING_MS = 150;
const DRIFT_PX = 10;
const DOUBLE_TAP_DRIFT_PX = 40;

interface Contact {
  x: number;
  y: number;
  time: number;
}

function contactOf({ changedTouches: [touch], timeStamp }: TouchEvent): Contact {
  return { x: touch.screenX, y: touch.screenY, time: timeStamp };
}

function isNear(from: Contact, to: Contact, pixels: number, ms: number): boolean {
  return Math.hypot(to.x - from.x, to.y - from.y) < pixels && to.time - from.time < ms;
}

/**
 * Clicks a tile or control as the finger lifts. A browser would first act out a mouse for the tap,
 * restyling the page at each step. Any touch that is not plainly a tap is left to the browser.
 */
export function useQuickTaps(screen: RefObject<HTMLElement | null>): void {
  useEffect(() => {
    let down: Contact | null = null;
    let lastTap: Contact | null = null;
    let clicks = 0;
    let scrolledAt = -Infinity;

    function onStart(event: TouchEvent): void {
      const plain = event.touches.length === 1 && event.timeStamp - scrolledAt > SCROLLING_MS;
      down = plain ? contactOf(event) : null;
    }

    function onEnd(event: TouchEvent): void {
      const up = contactOf(event);
      const button = (event.target as Element).closest("button.tile, .controls button");
      if (!button || !down || !event.cancelable) return;
      if (!isNear(down, up, DRIFT_PX, LONGEST_TAP_MS)) return;
      // Only the browser's own tap puts the on-screen keyboard away.
      if (document.activeElement?.matches("input, textarea")) return;
      event.preventDefault();
      clicks = lastTap && isNear(lastTap, up, DOUBLE_TAP_DRIFT_PX, DOUBLE_TAP_MS) ? clicks + 1 : 1;
      lastTap = up;
      const click = { bubbles: true, cancelable: true, detail: clicks };
      button.dispatchEvent(new MouseEvent("click", click));
    }

    const listening = new AbortController();
    const { signal } = listening;
    const element = screen.current;
    element?.addEventListener("touchstart", onStart, { signal, passive: true });
    element?.addEventListener("touchend", onEnd, { signal });
    // The browser cancels the pointer when it takes a touch for scrolling or zooming.
    element?.addEventListener("pointercancel", () => (down = null), { signal });
    addEventListener("scroll", (event) => (scrolledAt = event.timeStamp), { signal });
    return () => listening.abort();
  }, [screen]);
}
