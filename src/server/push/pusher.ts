import { setMaxListeners } from "node:events";
import { IntlMessageFormat } from "intl-messageformat";
import { generateRequestDetails, generateVAPIDKeys, type VapidKeys } from "web-push";
import type { PushMessage } from "../../profile/push.js";
import { digestOf } from "../../record/digest.js";
import { NOTIFICATIONS } from "../../text/compiled/notifications.js";
import type { PushStore, SeatWait, Subscription } from "./push-store.js";
import { isPushService } from "./services.js";

const PATIENCE_MS = 5000;
/** After this, a try is taken to have died with its process. */
const CLAIM_MS = 2 * PATIENCE_MS;
/** How long a push service keeps a notification for a device that is off. */
const KEEP_SECONDS = 7 * 24 * 3600;
/** Push services take 4 kB, which a few very long names could pass. */
const LONGEST_BODY = 300;
const GONE = [404, 410];

export interface Reminder extends SeatWait {
  readonly kind: PushMessage["kind"];
  /** The others at the table. */
  readonly names: readonly string[];
}

function worded({ kind, code, wait, names }: Reminder, language: string): PushMessage {
  const say = (id: string, values = {}): string =>
    String(new IntlMessageFormat(NOTIFICATIONS[language][id], language).format(values));
  const others = { names: new Intl.ListFormat(language).format(names) };
  const body = names.length > 0 ? say("push.says.with", others).slice(0, LONGEST_BODY) : "";
  return { kind, code, wait, language, title: say(`push.says.${kind}`), body };
}

/** `Retry-After` is seconds, or a date. */
function restAskedBy({ headers }: Response): number {
  const asked = headers.get("retry-after") ?? "";
  const rest = /^\d+$/.test(asked) ? Number(asked) * 1000 : Date.parse(asked) - Date.now();
  return Math.min(rest || 0, KEEP_SECONDS * 1000);
}

/** Sends notifications to the devices of whoever has a seat. */
export class Pusher {
  readonly store: PushStore;
  readonly #origins: readonly string[];
  readonly #report: (error: unknown) => void;
  readonly #closer = new AbortController();
  readonly #underWay = new Set<Promise<void>>();
  readonly closing: AbortSignal = this.#closer.signal;
  #keys: VapidKeys | undefined;

  constructor(store: PushStore, origins: readonly string[], report: (error: unknown) => void) {
    this.store = store;
    this.#origins = origins;
    this.#report = report;
    setMaxListeners(0, this.closing);
  }

  /** Made at their first use, and the same for every process of one database. */
  async keys(): Promise<VapidKeys> {
    this.#keys ??= await this.store.keys(generateVAPIDKeys);
    return this.#keys;
  }

  mayReach(endpoint: string): boolean {
    return isPushService(endpoint, this.#origins);
  }

  async isOwed(seat: SeatWait): Promise<boolean> {
    return (await this.#reachable(seat)).length > 0 && !(await this.store.isSettled(seat));
  }

  /** Tries the devices that no process has told yet. False if there may be more to try. */
  async send(reminder: Reminder): Promise<boolean> {
    const [keys, all] = [await this.keys(), await this.#reachable(reminder)];
    const told = await this.store.claim(reminder, Date.now() + CLAIM_MS);
    if (!told) return this.store.isSettled(reminder);
    const rests: number[] = [];
    const tries = all.map(async (to) => {
      const device = digestOf(to.endpoint);
      const rest = told.includes(device) ? null : await this.#post(to, reminder, keys);
      if (rest === null) return [device];
      rests.push(rest);
      return [];
    });
    const done = (await Promise.all(tries)).flat();
    if (rests.length === 0) await this.store.settle(reminder);
    else await this.store.postpone(reminder, done, Date.now() + Math.max(...rests));
    return rests.length === 0;
  }

  /** Has `close` wait for some work. */
  inBackground(work: Promise<void>): void {
    this.#underWay.add(work);
    void work.finally(() => this.#underWay.delete(work));
  }

  async close(): Promise<void> {
    this.#closer.abort();
    await Promise.all(this.#underWay);
  }

  /** The host may have stopped naming an origin. */
  async #reachable(seat: SeatWait): Promise<Subscription[]> {
    const all = await this.store.subscriptionsOf(seat);
    return all.filter(({ endpoint }) => this.mayReach(endpoint));
  }

  /** Gives how long to leave the service in peace before another try, or null if none would help. */
  async #post(to: Subscription, reminder: Reminder, keys: VapidKeys): Promise<number | null> {
    // The rest of the address is the device's secret.
    const report = (cause: unknown): void =>
      this.#report(`a notification was not sent to ${new URL(to.endpoint).origin} (${cause})`);
    try {
      const text = JSON.stringify(worded(reminder, to.language));
      const { headers, body } = generateRequestDetails(to, text, {
        vapidDetails: { ...keys, subject: to.site },
        TTL: KEEP_SECONDS,
        urgency: "high",
      });
      // The package's own sender would read an answer of any length, for as long as it trickles.
      const answer = await fetch(to.endpoint, {
        method: "POST",
        headers,
        body: new Uint8Array(body),
        redirect: "manual",
        signal: AbortSignal.timeout(PATIENCE_MS),
      });
      await answer.body?.cancel();
      if (GONE.includes(answer.status)) await this.store.drop(to.endpoint);
      else if (!answer.ok) report(`it answered ${answer.status}`);
      return answer.status === 429 || answer.status >= 500 ? restAskedBy(answer) : null;
    } catch (error) {
      report(error);
      return 0;
    }
  }
}
