import { PROFILE_LIMITS, type ProfileRefusalCode } from "../../profile/api.js";

const CAUSES: Record<ProfileRefusalCode, string> = {
  "bad-request": "the request is not one that this server knows",
  "no-profile":
    "the header Profile-Key is missing or wrong: its device may have been signed out, or its profile deleted",
  "other-site": "a profile is open only to this site's own pages",
  "not-invited":
    "on this server a new profile needs a seat, a group's key or the header Invitation-Key",
  "wrong-code": "that code is wrong, used or too old",
  "too-many-devices": `a profile has at most ${PROFILE_LIMITS.devices} devices`,
  "too-many-groups": `a profile has at most ${PROFILE_LIMITS.groups} groups`,
  stale: "the log has changed since it was read",
  "server-full":
    "the server's database has reached its limit (--max-database-mb), or its disk is full",
  "too-large": "the request is larger than the limit",
  "too-many-attempts": "there have been too many attempts, so wait a while",
  unavailable: "the server cannot reach its database just now",
};

/** Thrown, so that it also undoes a transaction. */
export class ProfileRefusal extends Error {
  readonly code: ProfileRefusalCode;

  constructor(code: ProfileRefusalCode, detail?: string) {
    super(detail ? `${CAUSES[code]} (${detail})` : CAUSES[code]);
    this.code = code;
  }
}
