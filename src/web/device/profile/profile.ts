import { type Signal, signal } from "@preact/signals";
import type { ProfileView } from "../../../profile/api.js";
import { say } from "../../../text/say.js";
import { forgottenGroups, memberships } from "../group/memberships.js";
import { notify } from "../notices.js";
import { catchUpOn } from "../online/missed.js";
import { tablesOffered } from "../online/offered.js";
import { hasSat, visits } from "../online/visits.js";
import { askProfile, deviceName } from "./client.js";
import { disown, dropKept, takeGroups, takeSeats, unsentHoldings } from "./holdings.js";

/** Null if this device has none, and undefined until the server has said. */
export const profile: Signal<ProfileView | null | undefined> = signal(undefined);

/** Once a cookie has not stuck, another profile would be lost too. */
let areCookiesBlocked = !navigator.cookieEnabled;

async function look(): Promise<ProfileView | null> {
  const { view, isSignedOut } = await askProfile("GET api/profile/status", {});
  if (view) return view;
  if (!isSignedOut) disown();
  else if (dropKept()) notify({ text: say("devices.signedOut") });
  profile.value = null;
  return null;
}

async function make(): Promise<ProfileView | null> {
  if (areCookiesBlocked) return null;
  await askProfile("POST api/profiles", { body: { name: deviceName(), ...unsentHoldings() } });
  const view = await look();
  areCookiesBlocked = !view;
  return view;
}

async function trade(isNeeded: boolean): Promise<ProfileView | null> {
  let view = (await look()) ?? (isNeeded || unsentHoldings() ? await make() : null);
  if (!view) return null;
  for (const id of forgottenGroups.peek()) {
    if (!memberships.peek().some((again) => again.id === id)) {
      await askProfile("DELETE api/profile/groups/:id", { id });
      view = { ...view, groups: view.groups.filter((group) => group.id !== id) };
    }
    forgottenGroups.update((all) => all.filter((other) => other !== id));
  }
  // First, or a change of name here would bring back a group that another device forgot.
  await takeGroups(view);
  const sent = unsentHoldings() ?? undefined;
  if (sent) {
    view = await askProfile("PATCH api/profile", { body: sent });
    await takeGroups(view, sent);
  }
  const known = visits.peek().flatMap(({ code, isKept }) => (isKept ? code : []));
  takeSeats(view, sent);
  for (const visit of visits.peek()) {
    if (visit.isKept && !known.includes(visit.code) && !hasSat(visit)) void catchUpOn(visit);
  }
  return view;
}

async function exchange(isNeeded: boolean): Promise<ProfileView | null> {
  profile.value = await trade(isNeeded);
  return profile.peek() ?? null;
}

let queue: Promise<unknown> = Promise.resolve();

/** One at a time, so that no answer is older than the one before, and only one profile is made. */
function inTurn<T>(work: () => Promise<T>): Promise<T> {
  const done = queue.then(work);
  queue = done.catch(() => undefined);
  return done;
}

/** Hands the profile what is new here, and takes what is new there. After a failure, the next one does. */
export async function syncProfile(): Promise<void> {
  if (tablesOffered) await inTurn(() => exchange(false)).catch(() => undefined);
}

/** This device's profile, which is made if there is none. It rejects with a sentence for the player. */
export async function ensureProfile(): Promise<ProfileView> {
  const view = profile.peek() ?? (await inTurn(() => exchange(true)));
  if (!view) throw new Error(say("devices.noCookies"));
  return view;
}

/** Joins the profile of a code or a recovery key, with all that this device has. */
export function joinProfile(code: string): Promise<void> {
  return inTurn(async () => {
    if (!navigator.cookieEnabled) throw new Error(say("devices.noCookies"));
    await look();
    await askProfile("POST api/profile/devices", { body: { name: deviceName(), code } });
    if (!(await exchange(false))) throw new Error(say("devices.noCookies"));
  });
}

/** Signs this device out, or with no `device` deletes the profile. */
export function leaveProfile(device?: string): Promise<void> {
  return inTurn(async () => {
    // Else what had yet to be handed over would stay behind. Nothing is told of a profile that is about to go.
    await trade(false);
    await askProfile(device ? "DELETE api/profile/devices/:id" : "DELETE api/profile", {
      id: device,
    });
    dropKept();
    profile.value = null;
  });
}

/** Syncs now, and whenever the page comes back into view or gets a connection. */
export function followProfile(): Promise<unknown> {
  // Tabs that a browser restores all at once would each make a profile.
  const sync = async (): Promise<unknown> => document.hidden || !navigator.onLine || syncProfile();
  document.addEventListener("visibilitychange", sync);
  addEventListener("online", sync);
  return sync();
}
