import { isSecondPress } from "./double-tap.js";

const LONGEST_TAP_MS = 500;
/** A touch this soon after scrolling is there to stop the page. */
const SCROLLING_MS = 150;
const DRIFT_PX = 10;

let down: TouchEvent | null = null;
let scrolledAt = -Infinity;

function onTouchStart(event: TouchEvent): void {
  down = event.touches.length === 1 && event.timeStamp - scrolledAt > SCROLLING_MS ? event : null;
}

addEventListener("touchstart", onTouchStart, { passive: true });
// The browser cancels the pointer when it takes a touch for scrolling or zooming.
addEventListener("pointercancel", () => (down = null));
addEventListener("scroll", (event) => (scrolledAt = event.timeStamp));

function isPlainTap(up: TouchEvent): boolean {
  if (!down || !up.cancelable || up.timeStamp - down.timeStamp >= LONGEST_TAP_MS) return false;
  const [from, to] = [down.changedTouches[0], up.changedTouches[0]];
  return Math.hypot(to.screenX - from.screenX, to.screenY - from.screenY) < DRIFT_PX;
}

/**
 * A `touchend` handler that runs a command as the finger lifts. A browser would first act out a
 * mouse for the tap, restyling the page at each step. Any other touch is left to the browser.
 */
export function quickTap(command: () => unknown): (event: TouchEvent) => void {
  return (event) => {
    // Only the browser's own tap puts the on-screen keyboard away.
    if (!isPlainTap(event) || document.activeElement?.matches("input, textarea")) return;
    event.preventDefault();
    if (!isSecondPress()) command();
  };
}
