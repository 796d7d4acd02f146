import { say } from "../../text/say.js";
import { tablesOffered } from "../device/online/offered.js";
import type { IconName } from "../ui/controls/Icon.js";

/** A screen that the menu leads to. */
export interface MenuLink {
  screen: string;
  title: string;
  note?: string;
  icon: IconName;
  /** A static host does not offer it. */
  needsServer?: boolean;
}

const LINKS: readonly MenuLink[] = [
  {
    screen: "daily",
    title: say("menu.daily.title"),
    note: say("menu.daily.note"),
    icon: "calendar",
  },
  {
    screen: "online",
    title: say("menu.online.title"),
    note: say("menu.online.note"),
    icon: "globe",
    needsServer: true,
  },
  {
    screen: "real-box",
    title: say("menu.realBox.title"),
    note: say("menu.realBox.note"),
    icon: "box",
  },
  {
    screen: "group",
    title: say("group.menuTitle"),
    note: say("menu.groupNote"),
    icon: "people",
    needsServer: true,
  },
  {
    screen: "history",
    title: say("menu.history.title"),
    note: say("menu.history.note"),
    icon: "clock",
  },
];

export const LINKS_TO_PLAY: readonly MenuLink[] = LINKS.filter(
  ({ needsServer }) => tablesOffered || !needsServer,
);

export const LINKS_TO_LEARN: readonly MenuLink[] = [
  {
    screen: "help",
    title: say("menu.help"),
    icon: "book",
  },
  {
    screen: "puzzles",
    title: say("menu.puzzles"),
    icon: "question",
  },
  {
    screen: "review",
    title: say("menu.review"),
    icon: "trend",
  },
  {
    screen: "explorer",
    title: say("menu.explorer"),
    icon: "magnifier",
  },
];
