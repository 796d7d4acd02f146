import type { VNode } from "preact";
import { say } from "../../text/say.js";
import { address } from "../device/address.js";
import { tablesOffered } from "../device/online/offered.js";
import { Dialog } from "../ui/controls/Dialog.js";
import type { IconName } from "../ui/controls/Icon.js";
import { Icon } from "../ui/controls/Icon.js";
import { LanguagePicker } from "./LanguagePicker.js";
import { OfflineStatus } from "./OfflineStatus.js";
import { Settings } from "./Settings.js";
import { ThisGame } from "./ThisGame.js";
import "./menu.css";

/** A screen that the menu leads to. */
interface MenuLink {
  screen: string;
  title: string;
  note?: string;
  icon: IconName;
  /** A static host does not offer it. */
  needsServer?: boolean;
}

const LINKS_TO_PLAY: readonly MenuLink[] = [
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

const OTHER_LINKS: readonly MenuLink[] = [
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
    screen: "explorer",
    title: say("menu.explorer"),
    icon: "magnifier",
  },
  {
    screen: "devices",
    title: say("devices.title"),
    icon: "computer",
    needsServer: true,
  },
];

function isOffered({ needsServer }: MenuLink): boolean {
  return tablesOffered || !needsServer;
}

export function Menu({ onClose }: { onClose: () => void }): VNode {
  const link = ({ screen, title, note, icon }: MenuLink): VNode => (
    <a key={screen} class="place" href={`#/${screen}`} onClick={onClose}>
      <Icon name={icon} />
      <span>
        {title} {note && <small class="soft">{note}</small>}
      </span>
    </a>
  );
  return (
    <Dialog title={say("app.menu")} onClose={onClose}>
      <div class="menu">
        <nav aria-label={say("menu.screensLabel")}>
          {/* biome-ignore lint/a11y/useValidAnchor: it is a link, and the click only closes the menu */}
          <a class="button primary" href="#/new" onClick={onClose}>
            {say("app.newGame")}
          </a>
          <div class="places to-play">{LINKS_TO_PLAY.filter(isOffered).map(link)}</div>
          <div class="places menu-part">{OTHER_LINKS.filter(isOffered).map(link)}</div>
        </nav>
        <LanguagePicker onClose={onClose} />
        {address.value.screen === "" && <ThisGame onClose={onClose} />}
        <Settings />
        <OfflineStatus />
      </div>
    </Dialog>
  );
}
