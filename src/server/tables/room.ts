import { ok } from "../../rules/result.js";
import { decide } from "../../table/authority.js";
import { type PlayersView, playersView } from "../../table/players-view.js";
import {
  type Change,
  holderOf,
  type PrivateTable,
  type StoredEvent,
} from "../../table/private-table.js";
import type { Request, ServerMessage } from "../../table/protocol.js";
import { type RefusalCode, refusal, refuse, type Verdict } from "../../table/refusals.js";
import { matchUnderWay } from "../../table/state.js";
import type { Reaction } from "../../table/wire.js";
import type { HandOver } from "../hand-over.js";
import { CROWDED_ACTIONS, MAX_WATCHERS } from "../limits.js";
import { DamagedLog } from "../log/log.js";
import type { Pusher } from "../push/pusher.js";
import { Reminders } from "../push/reminders.js";
import { secureRandom } from "../random.js";
import type { Notifier, Store } from "../store/store.js";
import type { EventStore } from "../store/table-store.js";
import { Audience, type Guest, type Here } from "./audience.js";
import { Steward, type StewardsServices } from "./steward.js";
import { TableLog } from "./table-log.js";

const EVENTS_A_WEIGHING = 100;
const NO_ROOM = `${CROWDED_ACTIONS.actions} actions in those that are open`;

/** Stops the loading of a table. */
class NoRoom extends Error {}

export interface Services extends StewardsServices {
  readonly store: EventStore & Notifier & Pick<Store, "hasRoom">;
  readonly handOver: HandOver;
  readonly pusher: Pusher;
  /** Whether the open tables together are past their share of memory. */
  isCrowded(): boolean;
  /** Keeps a room open until the function that it gives is called. */
  hold(code: string): () => void;
}

function send(guest: Guest, message: ServerMessage): void {
  guest.send(JSON.stringify(message));
}

/** A table that somebody on this process is at. It does one thing at a time. */
export class Room {
  readonly #code: string;
  readonly #services: Services;
  readonly #tableLog: TableLog;
  readonly #audience = new Audience();
  readonly #reminders: Reminders;
  readonly #steward: Steward;
  #queue: Promise<unknown> = Promise.resolve();
  #announced = "";
  #snapshot = { position: 0, text: "" };

  constructor(code: string, services: Services) {
    this.#code = code;
    this.#services = services;
    this.#reminders = new Reminders(services);
    this.#tableLog = new TableLog(code, services.store, (entry) => {
      this.#publish(entry);
      if (entry.position % EVENTS_A_WEIGHING === 0) this.#weigh();
    });
    this.#steward = new Steward(this.#tableLog, this.#audience, services, {
      catchUp: (position) => this.catchUp(position),
      storeIf: async (change, isDue) => {
        await this.#inTurn(async () =>
          isDue() && !(await this.#append(change)) ? "again" : ok(null),
        );
      },
    });
  }

  /** Resolves when all that was asked so far is done. */
  get settled(): Promise<unknown> {
    return this.#queue;
  }

  /** How many it holds in memory. */
  get actions(): number {
    const table = this.#tableLog.state?.table;
    return (table?.match?.actions.length ?? 0) + (table?.previous?.actions.length ?? 0);
  }

  /** The first of someone's keys that holds a seat, or else that has held one. */
  likeliest(keys: readonly string[]): Promise<Verdict<string>> {
    return this.#inTurn((state) => {
      const seated = keys.find((key) => holderOf(state, key) !== null);
      return ok(seated ?? keys.find((key) => state.holders.has(key)) ?? keys[0]);
    });
  }

  admit(guest: Guest, site: string | null, seatedOnly = false): Promise<Verdict<number>> {
    return this.#inTurn((state) => {
      const member = holderOf(state, guest.key);
      if (member === null && seatedOnly) return refuse("not-seated");
      if (member === null && this.#audience.everywhere.watchers >= MAX_WATCHERS) {
        return refuse("too-many-watchers", String(MAX_WATCHERS));
      }
      const { servedSince } = this.#steward;
      send(guest, { type: "welcome", now: Date.now(), servedSince, site });
      send(guest, { type: "you", member });
      this.#sendTable(guest, state);
      this.#audience.guests.set(guest, member);
      if (!this.#recount()) send(guest, { type: "presence", ...this.#audience.everywhere });
      return ok(state.table.position);
    });
  }

  /** What the holder of a key has missed since a match. It does not count as being at the table. */
  viewFor(key: string, after: number): Promise<Verdict<PlayersView>> {
    return this.#inTurn((state) => playersView(state, key, after));
  }

  dismiss(guest: Guest): void {
    if (this.#audience.guests.delete(guest)) this.#recount();
  }

  /** A guest has gone out of sight, or come back into it. */
  noteSight(): void {
    this.#recount();
  }

  /** Has the table call back whomever it waits for, though nobody may be there. */
  async remind(): Promise<void> {
    await this.#inTurn(() => ok(null));
    this.#reminders.forget();
    this.#recount();
  }

  /** Gives the position once the request is stored and broadcast. */
  request(guest: Guest, asked: Request): Promise<Verdict<number>> {
    return this.#inTurn(async (state) => {
      const { handOver } = this.#services;
      const request =
        asked.type === "sit" ? await handOver.identify(state.table.group, asked) : asked;
      const isAway = (member: number): boolean => this.#audience.awaySince(member) !== null;
      const circumstances = { key: guest.key, now: Date.now(), random: secureRandom, isAway };
      const change = decide(state, request, circumstances);
      if (!change.ok) {
        this.#sendTable(guest, state);
        return change;
      }
      const isUnderWay = matchUnderWay(state.table) !== null;
      const adds = change.value && change.value.event.type !== "left";
      if (adds && !(await this.#services.store.hasRoom({ isUnderWay })))
        return refuse("server-full");
      if (change.value && !(await this.#append(change.value))) return "again";
      return ok(this.#tableLog.position);
    }, asked.at);
  }

  react(guest: Guest, reaction: Reaction): Verdict<number> {
    const member = this.#audience.guests.get(guest);
    if (!member) return refuse("not-seated");
    this.showReaction(member, reaction);
    this.#services.store.tell({ kind: "reaction", code: this.#code, member, reaction });
    return ok(this.#tableLog.position);
  }

  showReaction(member: number, reaction: Reaction): void {
    this.#audience.broadcast({ type: "reaction", member, reaction });
  }

  /** Reads on from the store, unless this position is known already. */
  catchUp(position = Infinity): void {
    void this.#inTurn(() => ok(null), position);
  }

  /** Reads the table anew and shows it to all, after a name in it was erased. */
  reload(): void {
    void this.#inTurn(async () => {
      await this.#tableLog.reload();
      const { state } = this.#tableLog;
      this.#snapshot.position = 0;
      for (const guest of this.#audience.guests.keys()) if (state) this.#sendTable(guest, state);
      return ok(null);
    });
  }

  /** Takes another process's word for who is there; null when that process has gone. */
  hearPresence(sender: string, presence: Here | null, wantsReply = false): void {
    const { elsewhere } = this.#audience;
    if (presence) elsewhere.set(sender, presence);
    else if (!elsewhere.delete(sender)) return;
    if (wantsReply) this.#announce(false);
    this.#recount();
  }

  /** Starts afresh after a time in which other processes were not heard. */
  resume(): void {
    this.#audience.watchedSince = Date.now();
    this.#audience.elsewhere.clear();
    this.#announce(true);
    this.#recount();
    this.catchUp();
    // Word of an erasure may have been missed.
    if (this.#tableLog.state?.table.group) this.reload();
  }

  /** Runs a task on the table once it is known up to `position`, and again if it loses a race. */
  #inTurn<T>(
    task: (state: PrivateTable) => Verdict<T> | Promise<Verdict<T> | "again">,
    position = 0,
  ): Promise<Verdict<T>> {
    const run = async (): Promise<Verdict<T>> => {
      const tableLog = this.#tableLog;
      try {
        for (;;) {
          if (tableLog.mayLag || tableLog.position < position) await tableLog.catchUp();
          if (!tableLog.state) return this.#closeDown("no-such-table");
          const verdict = await task(tableLog.state);
          if (verdict === "again") continue;
          this.#plan();
          return verdict;
        }
      } catch (error) {
        if (error instanceof NoRoom) return this.#closeDown("too-many-tables", NO_ROOM);
        if (error instanceof DamagedLog) {
          this.#services.report(error);
          return this.#closeDown("damaged-table");
        }
        this.#steward.storeFailed(error);
        return refuse("unavailable");
      }
    };
    const result = this.#queue.then(run);
    this.#queue = result;
    return result;
  }

  #append(change: Change): Promise<boolean> {
    const { state, position } = this.#tableLog;
    const append = (): Promise<boolean> => this.#tableLog.append(change);
    const endsMatch = change.event.type === "acted" && change.event.seed;
    if (!endsMatch || !state?.table.group) return append();
    return this.#services.handOver.ending(this.#code, position + 1, append);
  }

  /** A long table gives way while memory is short. All of it is stored, so it can be opened again. */
  #weigh(): void {
    if (this.actions <= CROWDED_ACTIONS.each || !this.#services.isCrowded()) return;
    if (this.#audience.guests.size === 0) throw new NoRoom();
    this.#closeDown("too-many-tables", NO_ROOM);
  }

  #closeDown(cause: RefusalCode, detail?: string): Verdict<never> {
    this.#tableLog.mayLag = true;
    for (const guest of this.#audience.guests.keys()) guest.turnAway(refusal(cause, detail));
    return refuse(cause, detail);
  }

  #sendTable(guest: Guest, { table }: PrivateTable): void {
    if (this.#snapshot.position !== table.position) {
      this.#snapshot = { position: table.position, text: JSON.stringify({ type: "table", table }) };
    }
    guest.send(this.#snapshot.text);
  }

  #publish({ position, time, event }: StoredEvent): void {
    const { state } = this.#tableLog;
    const { guests } = this.#audience;
    if (!state || guests.size === 0) return;
    this.#audience.broadcast({ type: "event", position, time, event });
    for (const [guest, was] of guests) {
      const member = holderOf(state, guest.key);
      if (member === was) continue;
      guests.set(guest, member);
      send(guest, { type: "you", member });
      this.#recount();
    }
  }

  #announce(wantsReply: boolean): void {
    const { here } = this.#audience;
    this.#announced = JSON.stringify(here);
    this.#services.store.tell({ kind: "here", code: this.#code, wantsReply, ...here });
  }

  #recount(): boolean {
    const audience = this.#audience;
    if (JSON.stringify(audience.here) !== this.#announced) this.#announce(this.#announced === "");
    const hasChanged = audience.recount();
    if (hasChanged) audience.broadcast({ type: "presence", ...audience.everywhere });
    this.#plan();
    return hasChanged;
  }

  #plan(): void {
    const { state, mayLag } = this.#tableLog;
    // A room that has never announced itself has not been told who is here on other processes.
    if (state && !mayLag && this.#announced && this.#services.hearsPeers()) {
      this.#reminders.review(state, this.#audience.looking);
    }
    this.#steward.plan();
  }
}
