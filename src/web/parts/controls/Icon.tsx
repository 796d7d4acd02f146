import type { ComponentType } from "preact";
import { memo } from "./memo.js";

const PATHS = {
  menu: "M4 6h16M4 12h16M4 18h16",
  close: "M6 6l12 12M18 6L6 18",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  back: "M15 5l-7 7 7 7",
  forward: "M9 5l7 7-7 7",
  undo: "M8 4L3 9l5 5M3 9h11a6 6 0 010 12h-3",
  hint: "M9 18h6M10 21h4M9 15c0-2-3-3-3-6a6 6 0 0112 0c0 3-3 4-3 6z",
  sound: "M3 9v6h4l5 4V5L7 9zM16 9a4 4 0 010 6M19 6a8 8 0 010 12",
  muted: "M3 9v6h4l5 4V5L7 9zM16 9l6 6M22 9l-6 6",
  chart: "M3 4v16h18M7 15l4-6 4 3 5-7",
  bin: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5",
  computer: "M4 5h16v11H4zM9 20h6M12 16v4",
  crown: "M4 18L3 7l5.5 4L12 4l3.5 7L21 7l-1 11z",
};

export const Icon: ComponentType<{ name: keyof typeof PATHS }> = memo(({ name }) => {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
});
