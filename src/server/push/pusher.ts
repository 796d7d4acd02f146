import { setMaxListeners } from "node:events";
import { IntlMessageFormat } from "intl-messageformat";
import { generateRequestDetails, generateVAPIDKeys, type VapidKeys } from "web-push";
import type { PushMessage } from "../../profile/push.js";
import { NOTIFICATIONS } from "../../text/compiled/notifications.js";
import type { PushStore, SeatWait, Subscription } from "./push-store.js";
import { isPushService } from "./services.js";

const PATIENCE_MS = 5000;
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

function worded({ kind, code, names }: Reminder, language: string): PushMessage {
  const say = (id: string, values = {}): string =>
    String(new IntlMessageFormat(NOTIFICATIONS[language][id], language).format(values));
  const others = { names: new Intl.ListFormat(language).format(names) };
  const body = names.length > 0 ? say("push.says.with", others).slice(0, LONGEST_BODY) : "";
  return { kind, code, language, title: say(`push.says.${kind}`), body };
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

  async canReach(seat: SeatWait): Promise<boolean> {
    return (await this.store.subscriptionsOf(seat)).length > 0;
  }

  /** Does nothing if any process has sent for this wait before. */
  async send(reminder: Reminder): Promise<void> {
    const [keys, all] = [await this.keys(), await this.store.subscriptionsOf(reminder)];
    // The host may have stopped naming an origin.
    const allowed = all.filter(({ endpoint }) => this.mayReach(endpoint));
    if (allowed.length === 0 || !(await this.store.claim(reminder))) return;
    await Promise.all(allowed.map((to) => this.#post(to, reminder, keys)));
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

  async #post(to: Subscription, reminder: Reminder, keys: VapidKeys): Promise<void> {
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
      else if (!answer.ok) throw new Error(`it answered ${answer.status}`);
    } catch (error) {
      // The rest of the address is the device's secret.
      this.#report(`a notification was not sent to ${new URL(to.endpoint).origin} (${error})`);
    }
  }
}
