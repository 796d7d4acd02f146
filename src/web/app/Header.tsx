import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { say } from "../../text/say.js";
import { address } from "../device/address.js";
import { loan } from "../device/group/memberships.js";
import { describeCall, describeRivals, waitingTables } from "../device/online/waiting.js";
import { prefer, preferences } from "../device/storage/preferences.js";
import { Button } from "../ui/controls/Button.js";
import { Icon } from "../ui/controls/Icon.js";
import { Menu } from "./Menu.js";

export function Header(): VNode {
  const [menuOpen, setMenuOpen] = useState(false);
  useEffect(() => setMenuOpen(false), [address.value.screen]);
  const { sound } = preferences.value;
  const atHome = address.value.screen === "" && !loan.value;
  const [waiting] = atHome ? waitingTables.value : [];
  return (
    <header class={waiting ? "header calling" : "header"}>
      <a class="brand" href="#/">
        {!atHome && <Icon name="back" />}
        {say("app.name")}
      </a>
      {waiting && (
        <a class="button primary call" href={`#/table/${waiting.code}`}>
          <span>
            <b>{describeCall(waiting)}</b> <small>{describeRivals(waiting.rivals)}</small>
          </span>
          <Icon name="forward" />
        </a>
      )}
      {atHome && (
        <a class="button quiet" href="#/new">
          {say("app.newGame")}
        </a>
      )}
      <Button
        look="quiet sound"
        label={say(sound ? "app.mute" : "app.unmute")}
        onClick={() => prefer({ sound: !sound })}
      >
        <Icon name={sound ? "sound" : "muted"} />
      </Button>
      {loan.value ? (
        <a class="button quiet" href={`#/group/${loan.value.group}/teacher`}>
          {say("class.lend.teacher")}
        </a>
      ) : (
        <Button look="quiet" label={say("app.menu")} onClick={() => setMenuOpen(true)}>
          <Icon name="menu" />
        </Button>
      )}
      {menuOpen && !loan.value && <Menu onClose={() => setMenuOpen(false)} />}
    </header>
  );
}
