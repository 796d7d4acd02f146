// The service worker. It answers for the built files alone, so the server's own routes pass by.
import { clientsClaim } from "workbox-core";
import { precacheAndRoute } from "workbox-precaching";
import { TAKE_OVER } from "./messages.js";

declare const self: ServiceWorkerGlobalScope;

// Links come back from chat apps with tracking parameters, which name no other file.
precacheAndRoute(self.__WB_MANIFEST, { ignoreURLParametersMatching: [/./] });

// The tab of the very first visit can go offline too, without a reload.
clientsClaim();

/** Taking over removes the old release's files, so no tab but the one that asks may be open. */
async function takeOverIfAlone(): Promise<boolean> {
  const tabs = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  const isAlone = tabs.filter(({ url }) => url.startsWith(self.registration.scope)).length <= 1;
  if (isAlone) await self.skipWaiting();
  return isAlone;
}

self.addEventListener("message", (event) => {
  if (event.data !== TAKE_OVER) return;
  event.waitUntil(takeOverIfAlone().then((done) => event.ports[0].postMessage(done)));
});
