import { TAKE_OVER } from "./messages.js";

/** What this device holds of the site: nothing yet, all of it, or a newer release as well. */
export type OfflineState = "nothing" | "ready" | "update";

export async function currentRegistration(): Promise<ServiceWorkerRegistration | undefined> {
  return navigator.serviceWorker?.getRegistration().catch(() => undefined);
}

/** Looks for a newer release, and reports what the device holds whenever that may have changed. */
export async function watchReleases(report: (state: OfflineState) => void): Promise<void> {
  const registration = await currentRegistration();
  if (!registration) return;
  const check = (): void => {
    const { active, waiting, installing } = registration;
    report(active ? (waiting ? "update" : "ready") : "nothing");
    const newest = installing ?? waiting;
    if (newest) newest.onstatechange = check;
  };
  registration.onupdatefound = check;
  check();
  // It fails when the server is out of reach, which is no fault.
  await registration.update().catch(() => undefined);
}

/** Reloads this tab into the waiting release. False if another tab still needs the present one. */
export async function switchRelease(): Promise<boolean> {
  const waiting = (await currentRegistration())?.waiting;
  if (!waiting) {
    location.reload();
    return true;
  }
  const reload = (): void => location.reload();
  waiting.addEventListener("statechange", reload, { once: true });
  const { port1, port2 } = new MessageChannel();
  waiting.postMessage(TAKE_OVER, [port2]);
  const { data: agreed } = await new Promise<MessageEvent<boolean>>((resolve) => {
    port1.onmessage = resolve;
  });
  // Or a still newer release, on displacing this one, would reload the tab in mid-game.
  if (!agreed) waiting.removeEventListener("statechange", reload);
  return agreed;
}

/** Waits for a release that is being fetched, until it is all here or has failed. */
export async function untilInstalled({ installing }: ServiceWorkerRegistration): Promise<void> {
  if (!installing) return;
  await new Promise((resolve) => installing.addEventListener("statechange", resolve));
}

/** Fetches any newer release and reloads into it, which a plain reload would not do. */
export async function reloadNewest(): Promise<boolean> {
  const registration = await currentRegistration();
  await registration?.update().catch(() => undefined);
  if (registration) await untilInstalled(registration);
  return switchRelease();
}
