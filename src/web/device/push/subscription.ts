import { effect, type Signal, signal } from "@preact/signals";
import { PUSH_PATH } from "../../../profile/push.js";
import { LANGUAGE } from "../../../text/say.js";
import { profile } from "../profile/profile.js";
import { prefer } from "../storage/preferences.js";

/** It is unavailable without a profile, over plain HTTP, and on an iPhone until the game is installed. */
export const pushState: Signal<"unavailable" | "off" | "on"> = signal("unavailable");

const manager = async (): Promise<PushManager> => (await navigator.serviceWorker.ready).pushManager;

async function ask(method: string, body?: object): Promise<Response> {
  const answer = await fetch(PUSH_PATH, { method, body: JSON.stringify(body) });
  if (!answer.ok) throw new Error(await answer.text());
  return answer;
}

/** Gives the server this browser's subscription, and its language. */
async function register(): Promise<void> {
  const { publicKey } = await (await ask("GET")).json();
  const push = await manager();
  const make = (): Promise<PushSubscription> =>
    push.subscribe({ userVisibleOnly: true, applicationServerKey: publicKey });
  const subscription = await make().catch(async (error: Error) => {
    // The one that it has is for other keys, from before the server had a new database.
    if (error.name !== "InvalidStateError") throw error;
    await (await push.getSubscription())?.unsubscribe();
    return make();
  });
  await ask("PUT", { ...subscription.toJSON(), language: LANGUAGE });
}

/** Call it from a tap. Gives null if the player closes the browser's question. */
export async function subscribe(): Promise<"on" | "blocked" | "failed" | null> {
  pushState.value = "on";
  const permission = await Notification.requestPermission();
  if (permission === "granted") {
    if (await register().then(() => true, forget)) return "on";
  }
  pushState.value = "off";
  return ({ granted: "failed", denied: "blocked", default: null } as const)[permission];
}

async function forget(): Promise<void> {
  await (await (await manager()).getSubscription())?.unsubscribe().catch(() => {});
}

/** Without a connection, the server learns of it from the push service. */
export async function unsubscribe(): Promise<void> {
  prefer({ offersPush: false });
  pushState.value = "off";
  await Promise.allSettled([forget(), ask("DELETE")]);
}

async function resume(): Promise<void> {
  const subscription = await (await manager()).getSubscription();
  pushState.value = subscription ? "on" : "off";
  // The language may have changed, or the browser may have replaced the subscription.
  if (subscription) await register();
}

let resumedFor: string | undefined;

effect(() => {
  const id = profile.value?.id;
  if (id === resumedFor || !("PushManager" in window && "serviceWorker" in navigator)) return;
  resumedFor = id;
  if (id) resume().catch(() => {});
  else pushState.value = "unavailable";
});
