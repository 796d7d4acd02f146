import { type Delays, type Duty, nextDuty } from "../../table/duties.js";
import { act } from "../../table/play.js";
import type { Change } from "../../table/private-table.js";
import type { Audience } from "./audience.js";
import type { Computers } from "./computers.js";
import type { TableLog } from "./table-log.js";

const RETRY_MS = 1000;

export interface StewardsServices {
  readonly computers: Pick<Computers, "think">;
  readonly delays: Delays;
  /** False while other processes cannot be heard, when nobody can be judged to be away. */
  hearsPeers(): boolean;
  /** Since when this process has served tables without a break. */
  servedSince(): number;
  report(error: unknown): void;
}

/** What a steward asks of its room, which does one thing at a time. */
interface Errands {
  catchUp(position?: number): void;
  storeIf(change: Change, isDue: () => boolean): Promise<void>;
}

/** Does what nobody asks for while someone is at a table: timers, computers' moves, and trying again. */
export class Steward {
  readonly #log: TableLog;
  readonly #audience: Audience;
  readonly #services: StewardsServices;
  readonly #room: Errands;
  #timer: NodeJS.Timeout | undefined;
  #isThinking = false;
  #failedAt = 0;

  constructor(log: TableLog, audience: Audience, services: StewardsServices, room: Errands) {
    this.#log = log;
    this.#audience = audience;
    this.#services = services;
    this.#room = room;
  }

  /** Since when this table has been served without a break. */
  get servedSince(): number {
    return Math.max(this.#services.servedSince(), this.#failedAt);
  }

  /** Call it whenever the table has changed, or who is at it. */
  plan(): void {
    const duty = this.#duty();
    if (duty) this.#wake(Math.max(0, duty.due - Date.now()), () => void this.#doDuty());
    else if (this.#log.mayLag) this.#wake(RETRY_MS, () => this.#room.catchUp(0));
    else clearTimeout(this.#timer);
  }

  /** The time that was lost counts against no player. */
  storeFailed(error: unknown): void {
    this.#failedAt = this.#audience.watchedSince = Date.now();
    this.#recover(error);
  }

  #recover(error: unknown): void {
    this.#services.report(error);
    this.#wake(RETRY_MS, () => this.#room.catchUp());
  }

  #wake(delay: number, task: () => void): void {
    clearTimeout(this.#timer);
    if (this.#audience.guests.size > 0) this.#timer = setTimeout(task, delay);
  }

  #duty(): Duty | null {
    const [{ state }, { guests, watchedSince }] = [this.#log, this.#audience];
    if (!state || guests.size === 0 || !this.#services.hearsPeers()) return null;
    const awaySince = (member: number): number | null => this.#audience.awaySince(member);
    const attendance = { awaySince, watchedSince, servedSince: this.servedSince };
    return nextDuty(state, attendance, this.#services.delays);
  }

  async #doDuty(): Promise<void> {
    const { state } = this.#log;
    const duty = this.#duty();
    if (!state || !duty || duty.due > Date.now()) return this.plan();
    // The table may move on, or someone come back, before the change has its turn.
    const isDue = (): boolean =>
      this.#log.state === state && (this.#duty()?.due ?? Infinity) <= Date.now();
    if ("event" in duty) return this.#room.storeIf({ event: duty.event }, isDue);
    const { match } = state.table;
    if (this.#isThinking || !match) return;
    // The room stays free while a computer thinks.
    this.#isThinking = true;
    try {
      const move = await this.#services.computers.think(duty.level, match.game);
      const change = act(match, state.seed, move, duty.cover);
      if (!change.ok) throw new Error(`a computer's move was refused: ${change.error.code}`);
      await this.#room.storeIf(change.value, isDue);
    } catch (error) {
      this.#recover(error);
    } finally {
      this.#isThinking = false;
    }
  }
}
