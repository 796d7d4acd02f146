import type { VNode } from "preact";
import "./die.css";

const DIAGONAL = "M27 73h0M73 27h0";
const CORNERS = `${DIAGONAL}M27 27h0M73 73h0`;
const CENTRE = "M50 50h0";
const PIPS = [
  CENTRE,
  DIAGONAL,
  DIAGONAL + CENTRE,
  CORNERS,
  CORNERS + CENTRE,
  `${CORNERS}M27 50h0M73 50h0`,
];

/** A die's face. It is one em wide, and hidden from screen readers: name it where it is used. */
export function Die({ face }: { face: number }): VNode {
  return (
    <svg class="die" viewBox="0 0 100 100" aria-hidden="true">
      <path d={PIPS[face - 1]} class={face === 1 ? "ace" : undefined} />
    </svg>
  );
}
