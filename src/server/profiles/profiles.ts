import { refusal } from "../../table/refusals.js";
import { DAY_MS, hourly } from "../hourly.js";
import { batched } from "../log/batch.js";
import type { Store } from "../store/store.js";
import type { Guest } from "../tables/audience.js";
import type { Profile, ProfileStore } from "./profile-store.js";

/** What let a socket in: a device's key, or else the digest of a token. */
interface Pass {
  readonly device: string | undefined;
  readonly token: string;
}

const RETRY_MS = 1000;

/** The profiles as one process serves them. */
export class Profiles {
  readonly store: ProfileStore;
  readonly sockets: Map<Guest, Pass> = new Map();
  /** Goes up whenever a device may have been signed out. */
  signOuts = 0;
  readonly #tell: Store["tell"];
  readonly #report: (error: unknown) => void;
  readonly #stopSweeping: () => Promise<void>;
  readonly #checkSoon = batched(Infinity, (all: null[]) => this.#check().then(() => all));

  constructor(
    { profiles, tell }: Pick<Store, "profiles" | "tell">,
    report: (error: unknown) => void,
  ) {
    this.store = profiles;
    this.#tell = tell;
    this.#report = report;
    this.#stopSweeping = hourly(() => profiles.expire(Date.now()).catch(report));
  }

  /** What the first of these keys that works opens. Any use keeps a profile from expiring. */
  async find(keys: readonly string[]): Promise<(Profile & { key: string }) | null> {
    for (const key of keys) {
      const profile = await this.store.find(key);
      if (!profile) continue;
      // A database that cannot be written can still be read.
      if (Date.now() - profile.used > DAY_MS) await this.store.touch(profile).catch(this.#report);
      return { ...profile, key };
    }
    return null;
  }

  /** Has every process close the sockets of devices that were signed out. */
  announceSignOut(): Promise<void> {
    this.#tell({ kind: "signed-out" });
    return this.checkSockets();
  }

  /** It asks the database, so it also makes up for word that was missed. */
  async checkSockets(): Promise<void> {
    this.signOuts++;
    await this.#checkSoon(null).catch((error) => {
      this.#report(error);
      setTimeout(() => this.checkSockets(), RETRY_MS).unref();
    });
  }

  close(): Promise<void> {
    return this.#stopSweeping();
  }

  async #check(): Promise<void> {
    const sockets = [...this.sockets];
    const signedIn = await this.store.signedIn(sockets.flatMap(([, { device }]) => device ?? []));
    // A device's first socket was opened before it had a profile.
    const tokens = sockets.flatMap(([, { device, token }]) => (device ? [] : token));
    const shutOut = await this.store.seats.shutOut(tokens);
    for (const [guest, { device, token }] of sockets)
      if (device ? !signedIn.has(device) : shutOut.has(token))
        guest.turnAway(refusal("signed-out"));
  }
}
