import { say } from "../../text/say.js";
import { tablesOffered } from "../services/online/offered.js";

/** A screen that the menu leads to. */
export interface MenuLink {
  screen: string;
  title: string;
  note?: string;
  /** An SVG path on a square of 24. These stay out of `Icon`, which the first screen loads. */
  drawing: string;
  /** A static host does not offer it. */
  needsServer?: boolean;
}

const LINKS: readonly MenuLink[] = [
  {
    screen: "daily",
    title: say("menu.daily.title"),
    note: say("menu.daily.note"),
    drawing: "M4 6h16v14H4zM4 10h16M8 3v4M16 3v4M9 15l2 2 4-4",
  },
  {
    screen: "online",
    title: say("menu.online.title"),
    note: say("menu.online.note"),
    drawing: "M3 12a9 9 0 1018 0 9 9 0 00-18 0h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18",
    needsServer: true,
  },
  {
    screen: "real-box",
    title: say("menu.realBox.title"),
    note: say("menu.realBox.note"),
    drawing: "M3 5h18v14H3zM3 12h18M7.5 5v7M12 5v7M16.5 5v7",
  },
  {
    screen: "group",
    title: say("group.menuTitle"),
    note: say("menu.groupNote"),
    drawing: "M6 8a3 3 0 106 0 3 3 0 00-6 0M3 19c0-7 12-7 12 0M15 5a3 3 0 010 6M18 14c2 1 3 3 3 5",
    needsServer: true,
  },
  {
    screen: "history",
    title: say("menu.history.title"),
    note: say("menu.history.note"),
    drawing: "M3 12a9 9 0 1018 0 9 9 0 00-18 0M12 7v5l3 3",
  },
];

export const LINKS_TO_PLAY: readonly MenuLink[] = LINKS.filter(
  ({ needsServer }) => tablesOffered || !needsServer,
);

export const LINKS_TO_LEARN: readonly MenuLink[] = [
  {
    screen: "help",
    title: say("menu.help"),
    drawing: "M12 6C9 4 6 4 3 5v14c3-1 6-1 9 1 3-2 6-2 9-1V5c-3-1-6-1-9 1v14",
  },
  {
    screen: "puzzles",
    title: say("menu.puzzles"),
    drawing: "M5 3h14v18H5zM9.5 9.5a2.5 2.5 0 114 2c-1 .7-1.5 1-1.5 2M12 17v.1",
  },
  {
    screen: "review",
    title: say("menu.review"),
    drawing: "M3 19l6-8 5 4 7-10M16 5h5v5",
  },
  {
    screen: "explorer",
    title: say("menu.explorer"),
    drawing: "M3 10a7 7 0 1014 0 7 7 0 00-14 0M15 15l6 6",
  },
];
