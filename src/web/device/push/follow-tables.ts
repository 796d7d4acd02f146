import { computed, effect } from "@preact/signals";
import { address } from "../address.js";
import { waitingTables } from "../online/waiting.js";
import { changeBadge } from "./badge.js";

const codes = computed(() => waitingTables.value.map(({ code }) => code).join(" "));

async function closeNotification(tag: string): Promise<void> {
  const registration = await navigator.serviceWorker.ready;
  for (const shown of await registration.getNotifications({ tag })) shown.close();
}

/** Keeps the icon's badge and the notifications true to the tables that wait. */
export function followTables(): void {
  // A browser may lack any of this, or refuse it.
  function update(): void {
    const [waiting, { screen, rest }] = [codes.value, address.value];
    if (document.hidden) return;
    changeBadge(() => waiting.split(" ").filter(Boolean)).catch(() => {});
    if (screen === "table") closeNotification(rest).catch(() => {});
  }
  effect(update);
  document.addEventListener("visibilitychange", update);
  if (window.Notification?.permission === "granted") import("./subscription.js").catch(() => {});
}
