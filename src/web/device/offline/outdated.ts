import { TAKE_OVER_ALL } from "./messages.js";
import { currentRegistration, untilInstalled } from "./releases.js";

/** How the search for a newer release stands. */
export type Search = "none" | "fetching" | "unreachable";

/** Names a release, since the names of its scripts hold a hash of the whole. */
function scriptsOf(page: Document): string {
  const scripts = page.querySelectorAll('script[type="module"][src^="./"]');
  return Array.from(scripts, (script) => script.getAttribute("src")).join();
}

/** Without a service worker a page is outdated only by staying open, and a reload mends that. */
async function reloadIfOutdated(unwanted: AbortSignal): Promise<void> {
  const response = await fetch(location.pathname, { cache: "no-cache" });
  const served = scriptsOf(new DOMParser().parseFromString(await response.text(), "text/html"));
  // Once for each release that is served, in case a cache answers the reload with the old one.
  const tried: unknown[] = history.state?.reloadedFor ?? [];
  if (!served || served === scriptsOf(document) || tried.includes(served) || unwanted.aborted)
    return;
  history.replaceState({ reloadedFor: [...tried, served] }, "");
  location.reload();
}

/** Reloads into a newer release, if the host has one and it is still wanted by the time it is here. */
export async function updateIfOutdated(
  report: (search: Search) => void,
  unwanted: AbortSignal,
): Promise<void> {
  const registration = navigator.serviceWorker?.controller && (await currentRegistration());
  const isReached = await (registration ? registration.update() : reloadIfOutdated(unwanted)).then(
    () => true,
    () => false,
  );
  if (registration?.installing) {
    report("fetching");
    await untilInstalled(registration);
  }
  // One that was fetched earlier takes over without a connection too.
  if (!registration?.waiting) report(isReached ? "none" : "unreachable");
  else if (!unwanted.aborted) registration.waiting.postMessage(TAKE_OVER_ALL);
}
