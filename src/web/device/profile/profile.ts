import { type Signal, signal } from "@preact/signals";
import type { ProfileView } from "../../../profile/api.js";
import { say } from "../../../text/say.js";
import { askProfile, deviceName } from "./client.js";

/** Null if this device has none, and undefined until the server has said. */
export const profile: Signal<ProfileView | null | undefined> = signal(undefined);

let making: Promise<ProfileView> | undefined;

async function make(): Promise<ProfileView> {
  await askProfile("POST api/profiles", { body: { name: deviceName() } });
  profile.value = await askProfile("GET api/profile", {}).catch(() => null);
  if (!profile.value) throw new Error(say("devices.noCookies"));
  return profile.value;
}

/** This device's profile, which is made if there is none. It rejects with a sentence for the player. */
export async function ensureProfile(): Promise<ProfileView> {
  const known = profile.peek();
  if (known) return known;
  making ??= make().finally(() => {
    making = undefined;
  });
  return making;
}
