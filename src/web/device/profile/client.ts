import { PROFILE_STATUS, type ProfileApi, type ProfileRefusalCode } from "../../../profile/api.js";
import type { HistoryApi } from "../../../profile/history.js";
import { INVITATION_HEADER } from "../../../table/wire.js";
import { say } from "../../../text/say.js";
import { invitationKey } from "../storage/invitation-key.js";

type Api = ProfileApi & HistoryApi;

const PATIENCE_MS = 20_000;

function sayRefused(code: ProfileRefusalCode): string {
  if (code === "unavailable") return say("online.unreachable");
  if (code === "wrong-code") return say("devices.wrongCode");
  if (code === "no-profile") return say("devices.signedOut");
  if (code === "not-invited") return say("invitation.needed");
  if (code === "too-many-attempts") return say("refusal.too-many-attempts");
  return say("table.refused");
}

/** A request that had no effect, or no answer. Its message is a sentence for the player. */
export class ProfileError extends Error {
  readonly code: ProfileRefusalCode;

  constructor(code: ProfileRefusalCode) {
    super(sayRefused(code));
    this.code = code;
  }
}

function unavailable(): never {
  throw new ProfileError("unavailable");
}

/** Asks as this device's profile, by its cookie. `id` takes the place of a route's `:name`. */
export async function askProfile<R extends keyof Api>(
  route: R,
  input: Omit<Api[R], "answer"> & { id?: string },
): Promise<Api[R]["answer"]> {
  const [method, path] = route.replace(/:\w+/, input.id ?? "").split(" ");
  const query = "query" in input ? `?${new URLSearchParams(Object(input.query))}` : "";
  const answer = await fetch(path + query, {
    method,
    headers: { [INVITATION_HEADER]: invitationKey.peek() },
    body: "body" in input ? JSON.stringify(input.body) : undefined,
    signal: AbortSignal.timeout(PATIENCE_MS),
  }).catch(unavailable);
  // A proxy, or a hotel's network, may answer in the server's place.
  const json = answer.status === 204 ? undefined : await answer.json().catch(unavailable);
  if (answer.ok) return json;
  throw new ProfileError(Object.hasOwn(PROFILE_STATUS, json?.code) ? json.code : "unavailable");
}

/** Many browsers also name those that they descend from, so the first that fits counts. */
const BROWSERS = {
  Edge: /Edg/,
  Opera: /OPR/,
  Samsung: /SamsungBrowser/,
  Firefox: /Firefox|FxiOS/,
  Chrome: /Chrome|CriOS/,
  Safari: /Safari/,
};
const SYSTEMS = ["iPhone", "iPad", "Android", "Windows", "Mac", "Linux"];

/** For the list of devices: "Safari, iPhone". */
export function deviceName(): string {
  const { userAgent } = navigator;
  const browser = Object.entries(BROWSERS).find(([, sign]) => sign.test(userAgent))?.[0];
  return [browser, SYSTEMS.find((name) => userAgent.includes(name))].filter(Boolean).join(", ");
}
