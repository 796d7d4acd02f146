import type { VNode } from "preact";
import { say } from "../../text/say.js";
import { address } from "../device/address.js";
import { Dialog } from "../ui/controls/Dialog.js";
import { Icon } from "../ui/controls/Icon.js";
import { LanguagePicker } from "./LanguagePicker.js";
import { LINKS_TO_LEARN, LINKS_TO_PLAY, type MenuLink } from "./menu-links.js";
import { OfflineStatus } from "./OfflineStatus.js";
import { Settings } from "./Settings.js";
import { ThisGame } from "./ThisGame.js";
import "./menu.css";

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
          <div class="places to-play">{LINKS_TO_PLAY.map(link)}</div>
          <section class="menu-part">
            <h3>{say("menu.learnTitle")}</h3>
            <div class="places">{LINKS_TO_LEARN.map(link)}</div>
          </section>
        </nav>
        {address.value.screen === "" && <ThisGame onClose={onClose} />}
        <LanguagePicker onClose={onClose} />
        <Settings />
        <OfflineStatus />
      </div>
    </Dialog>
  );
}
