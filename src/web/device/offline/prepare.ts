import { signal } from "@preact/signals";
import { LANGUAGE } from "../../../text/say.js";
import { keepLanguage } from "./keep-language.js";

interface InstallOffer extends Event {
  prompt(): Promise<unknown>;
}

/** The browser's offer to install the game, kept for the menu. */
export const installOffer = signal<InstallOffer | null>(null);

/** A release that takes over removes the files of this page, which therefore gives way to it. */
function reloadOnTakeOver({ serviceWorker }: Navigator): void {
  let hadWorker = serviceWorker.controller !== null;
  serviceWorker.addEventListener("controllerchange", () => {
    if (hadWorker) location.reload();
    hadWorker = true;
  });
}

/** Prepares for play without a server, once the first screen has all that it needs. */
export function prepareOffline(): void {
  // Over plain HTTP there is no service worker, and the game simply needs its server.
  if (!("serviceWorker" in navigator)) return;
  reloadOnTakeOver(navigator);
  addEventListener("beforeinstallprompt", (event) => {
    // The browser's own banner would cover the game.
    event.preventDefault();
    installOffer.value = event as InstallOffer;
  });
  // A browser may refuse, as in a private window. The next visit tries again.
  const register = (): unknown =>
    navigator.serviceWorker
      .register("./sw.js")
      .then((registration) => registration && keepLanguage(LANGUAGE))
      .catch(() => undefined);
  if (document.readyState === "complete") register();
  else addEventListener("load", register);
}
