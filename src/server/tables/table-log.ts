import { setImmediate as nextTurn } from "node:timers/promises";
import {
  applyStoredEvent,
  type Change,
  openPrivateTable,
  type PrivateTable,
  type StoredEvent,
} from "../../table/private-table.js";
import { waits } from "../../table/state.js";
import type { EventStore } from "../store/store.js";
import { DamagedTable } from "../store/store.js";

const ENTRIES_A_READ = 500;

/** One table's log as this process knows it. Call one method at a time. */
export class TableLog {
  /** Null before the first catch-up, and if the store has no such table. */
  state: PrivateTable | null = null;
  /** Whether the store may hold entries that this does not. */
  mayLag = true;
  readonly #code: string;
  readonly #store: EventStore;
  readonly #onEntry: (entry: StoredEvent) => void;

  /** `onEntry` is told of each entry in order, and only once it is durable. */
  constructor(code: string, store: EventStore, onEntry: (entry: StoredEvent) => void) {
    this.#code = code;
    this.#store = store;
    this.#onEntry = onEntry;
  }

  get position(): number {
    return this.state?.table.position ?? 0;
  }

  async catchUp(): Promise<void> {
    this.mayLag = true;
    // Nobody has seen a table that is being loaded, so its events need not copy it each time.
    const inPlace = this.state === null;
    for (; ; await nextTurn()) {
      // Reading the latest known entry again shows that the table is still there.
      const from = Math.max(1, this.position);
      const entries = await this.#store.read(this.#code, from, ENTRIES_A_READ);
      if (entries.length === 0) this.state = null;
      for (const entry of entries) if (entry.position > this.position) this.#take(entry, inPlace);
      if (entries.length < ENTRIES_A_READ) break;
    }
    this.mayLag = false;
  }

  /** Stores a change at the next position. False if another process got there first. */
  async append(change: Change): Promise<boolean> {
    const entry = { ...change, position: this.position + 1, time: Date.now() };
    // A write that fails may have been committed all the same.
    this.mayLag = true;
    const settings = change.event.type === "set-up" ? change.event : this.state?.table;
    if (!(await this.#store.append(this.#code, entry, settings && waits(settings)))) return false;
    this.mayLag = false;
    this.#take(entry);
    return true;
  }

  #take(entry: StoredEvent, inPlace = false): void {
    const due = this.position + 1;
    if (entry.position !== due) throw new DamagedTable(this.#code, `event ${due} is missing`);
    try {
      this.state = this.state
        ? applyStoredEvent(this.state, entry, inPlace)
        : openPrivateTable(this.#code, entry);
    } catch {
      throw new DamagedTable(this.#code, `event ${due} does not follow from those before it`);
    }
    this.#onEntry(entry);
  }
}
