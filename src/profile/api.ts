// What a device and the server say to each other of a profile. Times are ISO 8601.
import type { PersonId } from "../ledger/ledger.js";

/** The header in which a program sends its key. A page has a cookie instead. */
export const PROFILE_HEADER = "profile-key";

export const PROFILE_LIMITS = {
  devices: 20,
  groups: 200,
  /** Seats in one request. */
  seats: 200,
  deviceName: 60,
  codeLength: 10,
  codeMinutes: 10,
} as const;

/** Every reason to refuse a request about a profile, with its HTTP status. */
export const PROFILE_STATUS = {
  "bad-request": 400,
  /** There never was one, or this device was signed out, or the profile was deleted. */
  "no-profile": 401,
  "other-site": 403,
  "not-invited": 403,
  /** A code or a recovery key that is wrong, used, replaced or too old. */
  "wrong-code": 404,
  "too-many-devices": 409,
  "too-many-groups": 409,
  /** History's log has grown, or ended, since the sender read it. */
  stale: 409,
  "server-full": 409,
  "too-large": 413,
  "too-many-attempts": 429,
  unavailable: 503,
} as const;

export type ProfileRefusalCode = keyof typeof PROFILE_STATUS;

export interface KeptGroup {
  id: string;
  key: string;
  role: "member" | "organiser";
  person: PersonId | null;
}

/** What a device hands to its profile. */
export interface Holdings {
  /** A token is kept only if it has held a seat at that table. */
  seats?: readonly { code: string; token: string }[];
  /**
   * A key is kept only if it works, and a member's never displaces a working organiser's.
   * Without `person`, the one that the profile has stays.
   */
  groups?: readonly { key: string; person?: PersonId | null }[];
}

export interface ProfileView {
  /** No secret. It changes when the profile is merged into another. */
  id: string;
  /** The tables at which it has had a seat, the latest first. */
  seats: { code: string }[];
  /** The latest to be handed over first. A key may have been replaced since. */
  groups: KeptGroup[];
  /** The ids of the groups that it was last told to forget. Any other that it lacks was lost. */
  forgotten: string[];
  /** The oldest first. `used` is right to a day. */
  devices: { id: string; name: string; added: string; used: string; isThis: boolean }[];
  /** When the recovery link was made, if there is one. */
  recovery: string | null;
  /** The address to put in links, if the page's own would not do for another device. */
  site: string | null;
}

/** `name` is the device's in the list, such as "Safari, iPhone". */
interface Named {
  name?: string;
}

/** All but the first two and `status` need a profile. */
export interface ProfileApi {
  /**
   * 201, and sets the cookie. A page whose cookie works keeps its profile, with 200 and no key.
   * A server with an invitation needs that, or a seat or a group in the body.
   */
  "POST api/profiles": { body: Named & Holdings; answer: { key: string | null } };
  /**
   * Joins the profile of a code, as it is typed, or of a recovery key. A profile that the caller has is
   * merged into it and its key goes on working, so ask before following a link. Any other gets a key and the cookie.
   */
  "POST api/profile/devices": { body: Named & { code: string }; answer: { key: string | null } };
  /** Renews the cookie. */
  "GET api/profile": { answer: ProfileView };
  /**
   * The same without a refusal, for a page that cannot see its cookie. `isSignedOut` only after a
   * sign-out or a deletion, and not for a key that is unknown.
   */
  "GET api/profile/status": { answer: { view: ProfileView | null; isSignedOut: boolean } };
  /** Adds to what it has. A token is needed no more once `seats` lists its table. */
  "PATCH api/profile": { body: Holdings; answer: ProfileView };
  "DELETE api/profile/seats/:code": { answer: undefined };
  "DELETE api/profile/groups/:id": { answer: undefined };
  /** For one more device. It replaces any earlier code. */
  "POST api/profile/code": { answer: { code: string; expires: string } };
  /** The key for a recovery link, which is told only once. It replaces any earlier one. */
  "POST api/profile/recovery": { answer: { key: string } };
  /** Signs a device out. Its sockets are refused with `signed-out`, as are the tokens that it handed over. */
  "DELETE api/profile/devices/:id": { answer: undefined };
  /** Deletes the profile with all that it keeps, and signs out every device. */
  "DELETE api/profile": { answer: undefined };
}
