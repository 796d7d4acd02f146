// The service worker. It answers for the built files alone, so the server's own routes pass by.

import { clientsClaim } from "workbox-core";
import { type PrecacheEntry, precacheAndRoute } from "workbox-precaching";
import { spokenAmong } from "../../../text/languages.js";
import { showNotifications } from "../push/show.js";
import { LANGUAGE_CACHE, TAKE_OVER, TAKE_OVER_ALL } from "./messages.js";

declare const self: ServiceWorkerGlobalScope;

/** The last release kept a language in two files, whose names end in `-first` and `-rest`. */
const languageOf = (url: string): string | undefined =>
  /\/messages-\w+-(\w+)(?:-\w+)?\.json$/.exec(url)?.[1];
const urlOf = (entry: PrecacheEntry | string): string =>
  new URL(typeof entry === "string" ? entry : entry.url, self.location.href).href;

const files = self.__WB_MANIFEST;
const catalogues = files.map(urlOf).filter(languageOf);

// Links come back from chat apps with tracking parameters, which name no other file.
precacheAndRoute(
  files.filter((entry) => !languageOf(urlOf(entry))),
  { ignoreURLParametersMatching: [/./] },
);

/** Fetches this release's messages in the languages that the device has, or else in the browser's. */
async function renewLanguages(): Promise<void> {
  const cache = await caches.open(LANGUAGE_CACHE);
  const held = (await cache.keys()).map(({ url }) => languageOf(url));
  const wanted = held.length > 0 ? held : spokenAmong([...navigator.languages, "en"]).slice(0, 1);
  await cache.addAll(catalogues.filter((url) => wanted.includes(languageOf(url))));
}

async function dropOldMessages(): Promise<void> {
  const cache = await caches.open(LANGUAGE_CACHE);
  for (const { url } of await cache.keys()) {
    // Another copy of the game may share this origin.
    if (url.startsWith(self.registration.scope) && !catalogues.includes(url))
      await cache.delete(url);
  }
}

self.addEventListener("install", (event) => event.waitUntil(renewLanguages()));
self.addEventListener("activate", (event) => event.waitUntil(dropOldMessages()));
self.addEventListener("fetch", (event) => {
  const { url } = event.request;
  if (languageOf(url))
    event.respondWith(
      caches.match(url, { ignoreVary: true }).then((kept) => kept ?? fetch(event.request)),
    );
});

// The tab of the very first visit can go offline too, without a reload.
clientsClaim();
showNotifications();

/** Taking over removes the old release's files, so no tab but the one that asks may be open. */
async function takeOverIfAlone(): Promise<boolean> {
  const tabs = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  const isAlone = tabs.filter(({ url }) => url.startsWith(self.registration.scope)).length <= 1;
  if (isAlone) await self.skipWaiting();
  return isAlone;
}

self.addEventListener("message", (event) => {
  if (event.data === TAKE_OVER_ALL) event.waitUntil(self.skipWaiting());
  if (event.data !== TAKE_OVER) return;
  event.waitUntil(takeOverIfAlone().then((done) => event.ports[0].postMessage(done)));
});
