// The service worker's part in notifications.

import type { PushMessage } from "../../../profile/push.js";
import { changeBadge } from "./badge.js";

declare const self: ServiceWorkerGlobalScope;

async function show({ code, wait, language, title, body }: PushMessage): Promise<void> {
  // A table's notification replaces its last one, and is heard all the same unless it is a repeat.
  const shown = await self.registration.getNotifications({ tag: code });
  const renotify = !shown.some(({ data }) => data?.wait === wait);
  const options = { body, lang: language, tag: code, renotify, icon: "icon-192.png" };
  await self.registration.showNotification(title, { ...options, data: { code, wait } });
  await changeBadge((codes) => [...codes, code]);
}

/** Uses a tab that is at the table, but takes none away from another game. */
async function openTable(code: string): Promise<unknown> {
  const route = `#/table/${code}`;
  const tabs = await self.clients.matchAll({ type: "window" });
  const tab = tabs.find(({ url }) => url.endsWith(route));
  return tab ? tab.focus() : self.clients.openWindow(self.registration.scope + route);
}

export function showNotifications(): void {
  self.addEventListener("push", (event) => event.waitUntil(show(event.data?.json())));
  self.addEventListener("notificationclick", (event) => {
    event.notification.close();
    // Safari keeps no tag.
    event.waitUntil(openTable(event.notification.data.code));
  });
}
