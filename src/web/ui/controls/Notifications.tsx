import type { VNode } from "preact";
import { say } from "../../../text/say.js";
import { notify } from "../../device/notices.js";
import { pushState, subscribe, unsubscribe } from "../../device/push/subscription.js";
import { preferences } from "../../device/storage/preferences.js";
import { Button } from "./Button.js";
import { Switch } from "./Switch.js";

async function turnOn(): Promise<void> {
  const outcome = await subscribe();
  if (outcome) notify({ text: say(`push.${outcome}`), brief: outcome === "on" });
}

/** For a player who waits for someone. It stays until it is answered, and only where it can work. */
export function NotificationOffer(): VNode | null {
  if (pushState.value !== "off" || !preferences.value.offersPush) return null;
  if (Notification.permission === "denied") return null;
  return (
    <div class="row fill">
      <Button onClick={turnOn}>{say("push.offer")}</Button>
      <Button look="quiet" onClick={unsubscribe}>
        {say("push.no")}
      </Button>
    </div>
  );
}

export function NotificationSwitch(): VNode | null {
  const state = pushState.value;
  if (state === "unavailable") return null;
  const onChange = (on: boolean): Promise<void> => (on ? turnOn() : unsubscribe());
  return <Switch label={say("push.offer")} on={state !== "off"} onChange={onChange} />;
}
