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
  calendar: "M4 6h16v14H4zM4 10h16M8 3v4M16 3v4M9 15l2 2 4-4",
  globe: "M3 12a9 9 0 1018 0 9 9 0 00-18 0h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18",
  box: "M3 5h18v14H3zM3 12h18M7.5 5v7M12 5v7M16.5 5v7",
  people: "M6 8a3 3 0 106 0 3 3 0 00-6 0M3 19c0-7 12-7 12 0M15 5a3 3 0 010 6M18 14c2 1 3 3 3 5",
  clock: "M3 12a9 9 0 1018 0 9 9 0 00-18 0M12 7v5l3 3",
  book: "M12 6C9 4 6 4 3 5v14c3-1 6-1 9 1 3-2 6-2 9-1V5c-3-1-6-1-9 1v14",
  question: "M5 3h14v18H5zM9.5 9.5a2.5 2.5 0 114 2c-1 .7-1.5 1-1.5 2M12 17v.1",
  trend: "M3 19l6-8 5 4 7-10M16 5h5v5",
  magnifier: "M3 10a7 7 0 1014 0 7 7 0 00-14 0M15 15l6 6",
};

export type IconName = keyof typeof PATHS;

export const Icon: ComponentType<{ name: IconName }> = memo(({ name }) => {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
});
