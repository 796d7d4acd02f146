import type { VNode } from "preact";
import { PIPS } from "./pips.js";
import "./die.css";

/** A die's face. It is one em wide, and hidden from screen readers: name it where it is used. */
export function Die({ face }: { face: number }): VNode {
  return (
    <svg class="die" viewBox="0 0 100 100" aria-hidden="true">
      <path d={PIPS[face - 1]} class={face === 1 ? "ace" : undefined} />
    </svg>
  );
}
