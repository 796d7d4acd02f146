import { ok } from "../../rules/result.js";
import { newCode, TABLE_CODE_LENGTH } from "../../table/codes.js";
import type { MessageOf } from "../../table/protocol.js";
import { refuse, type Verdict } from "../../table/refusals.js";
import { type Opening, open } from "../../table/seating.js";
import { waits } from "../../table/state.js";
import { DAY_MS, hourly } from "../hourly.js";
import { CROWDED_ACTIONS, type Limits } from "../limits.js";
import type { Profile } from "../profiles/profile-store.js";
import type { Profiles } from "../profiles/profiles.js";
import { NEWS_MS } from "../push/reminders.js";
import { secureRandom } from "../random.js";
import type { Bulletin, Listener } from "../store/store.js";
import { Room, type Services } from "./room.js";

const WAITING_DAYS = 90;
const ALIVE_MS = 1000;
/** A process that has missed this many of its signs of life is taken to be gone. */
const MISSED_SIGNS = 5;

/** All the tables of one process. A room is kept in memory only while somebody is in it. */
export class Hub implements Listener {
  readonly profiles: Profiles;
  readonly #services: Services;
  readonly #limits: Limits;
  readonly #rooms = new Map<string, { room: Room; visits: number }>();
  /** For each other process, how many signs of life it has missed. */
  readonly #peers = new Map<string, number>();
  readonly #aliveTimer: NodeJS.Timeout;
  readonly #stopSweeping: () => Promise<void>;
  /** Why other processes cannot be heard, while that is so. */
  #deafness: Error | null = null;
  #servedSince = Date.now();
  #creating: Promise<unknown> = Promise.resolve();

  constructor(
    services: Omit<Services, "hearsPeers" | "servedSince" | "isCrowded" | "hold">,
    limits: Limits,
    profiles: Profiles,
  ) {
    this.profiles = profiles;
    this.#services = {
      ...services,
      hearsPeers: () => !this.#deafness,
      servedSince: () => this.#servedSince,
      hold: (code) => this.visit(code).end,
      isCrowded: () =>
        [...this.#rooms.values()].reduce((sum, { room }) => sum + room.actions, 0) >
        CROWDED_ACTIONS.actions,
    };
    this.#limits = limits;
    services.store.listen(this);
    this.#stopSweeping = hourly(() => this.#sweep().then(() => this.#remind()));
    this.#aliveTimer = setInterval(() => this.#countPeers(), ALIVE_MS);
  }

  /** The first event of the table that a message asks for. For a group's, it must have a member's key. */
  opening(message: MessageOf<"create">): Promise<Verdict<Opening>> {
    const { handOver } = this.#services;
    return this.orUnavailable(async () => {
      const group = message.groupKey ? await handOver.groupOf(message.groupKey) : undefined;
      const isClaimed = (message.groupKey ?? message.group) !== undefined;
      if (isClaimed && (!group || group !== (message.group ?? group))) return refuse("not-member");
      return open(await handOver.identify(group, { ...message, group }));
    });
  }

  /** Stores a new table, and gives its code. One at a time, so that a burst cannot pass the limit. */
  create(opening: Opening): Promise<Verdict<string>> {
    const created = this.#creating.then(() => this.#create(opening));
    this.#creating = created;
    return created;
  }

  /** The room of a table, which stays until `end` is called. */
  visit(code: string): { room: Room; end(): void } {
    const stay = this.#rooms.get(code) ?? { room: new Room(code, this.#services), visits: 0 };
    this.#rooms.set(code, stay);
    stay.visits++;
    const end = async (): Promise<void> => {
      // A room that replaced it sooner could miss a write that is still under way.
      await stay.room.settled;
      if (--stay.visits === 0) this.#rooms.delete(code);
    };
    return { room: stay.room, end };
  }

  /** The key that someone acts by at a table: that of their profile's seat, or else their token's. */
  async keyAt(code: string, token: string, profile: Profile | null): Promise<Verdict<string>> {
    const keys = await this.profiles.store.seats.keysAt(code, token, profile);
    if (keys.length < 2) return keys[0] ? ok(keys[0]) : refuse("signed-out");
    const visit = this.visit(code);
    return visit.room.likeliest(keys).finally(visit.end);
  }

  /** For what the database may fail. */
  async orUnavailable<T>(work: () => Promise<Verdict<T>>): Promise<Verdict<T>> {
    try {
      return await work();
    } catch (error) {
      this.#services.report(error);
      return refuse("unavailable");
    }
  }

  hear(bulletin: Bulletin, sender: string): void {
    const wasGivenUp = (this.#peers.get(sender) ?? 0) >= MISSED_SIGNS;
    if (sender) this.#peers.set(sender, 0);
    if (wasGivenUp) this.resumed();
    if (bulletin.kind === "signed-out") void this.profiles.checkSockets();
    const room = "code" in bulletin && this.#rooms.get(bulletin.code)?.room;
    if (!room) return;
    if (bulletin.kind === "entry") room.catchUp(bulletin.position);
    if (bulletin.kind === "expired") room.catchUp();
    if (bulletin.kind === "rewritten") room.reload();
    if (bulletin.kind === "reaction") room.showReaction(bulletin.member, bulletin.reaction);
    if (bulletin.kind === "here") room.hearPresence(sender, bulletin, bulletin.wantsReply);
  }

  /** Has every process read these tables anew. */
  reload(codes: readonly string[]): void {
    for (const code of codes) {
      this.#rooms.get(code)?.room.reload();
      this.#services.store.tell({ kind: "rewritten", code });
    }
  }

  /** Rejects with the cause unless this process can serve tables now. */
  async checkHealth(): Promise<void> {
    await this.#services.store.ping();
    if (this.#deafness) throw this.#deafness;
  }

  lost(cause: unknown): void {
    this.#deafness = new Error(`the connection that listens to the database was lost (${cause})`);
    this.#services.report(this.#deafness);
  }

  resumed(): void {
    this.#deafness = null;
    this.#servedSince = Date.now();
    for (const { room } of this.#rooms.values()) room.resume();
    void this.profiles.checkSockets();
  }

  /** Resolves once nothing more is being written. */
  async close(): Promise<void> {
    clearInterval(this.#aliveTimer);
    const rooms = [...this.#rooms.values()].map(({ room }) => room.settled);
    await Promise.all([this.#stopSweeping(), this.#creating, ...rooms]);
  }

  async #create(opening: Opening): Promise<Verdict<string>> {
    const { store, report } = this.#services;
    const { maxTables } = this.#limits;
    if (this.#deafness) return refuse("unavailable");
    try {
      if ((await store.count()) >= maxTables) return refuse("too-many-tables", String(maxTables));
      if (!(await store.hasRoom())) return refuse("server-full");
      for (;;) {
        const code = newCode(TABLE_CODE_LENGTH, secureRandom);
        const first = { ...opening, position: 1, time: Date.now() };
        if (await store.create(code, first, waits(opening.event))) return ok(code);
      }
    } catch (error) {
      report(error);
      return refuse("unavailable");
    }
  }

  #countPeers(): void {
    this.#services.store.tell({ kind: "alive" });
    if (this.#deafness) return;
    for (const [peer, missed] of this.#peers) {
      this.#peers.set(peer, missed + 1);
      if (missed + 1 !== MISSED_SIGNS) continue;
      for (const { room } of this.#rooms.values()) room.hearPresence(peer, null);
    }
  }

  /** Makes up for the notifications that a crash, or a long failure, kept from being sent. */
  async #remind(): Promise<void> {
    const { pusher, report } = this.#services;
    for (const code of (await pusher.store.tablesSince(Date.now() - NEWS_MS).catch(report)) ?? []) {
      if (pusher.closing.aborted) return;
      const visit = this.visit(code);
      await visit.room.remind().finally(visit.end);
    }
  }

  async #sweep(): Promise<void> {
    const { store, handOver, report } = this.#services;
    const { keepDays } = this.#limits;
    const ago = (days: number): number => Date.now() - days * DAY_MS;
    try {
      // After a long break, a table may be due to go with a match that its group lacks.
      if (!(await handOver.enterAll())) return;
      for (const code of await store.expire(ago(keepDays), ago(Math.max(keepDays, WAITING_DAYS)))) {
        this.#rooms.get(code)?.room.catchUp();
        store.tell({ kind: "expired", code });
      }
    } catch (error) {
      report(error);
    }
  }
}
