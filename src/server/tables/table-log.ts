import {
  applyStoredEvent,
  type Change,
  openPrivateTable,
  type PrivateTable,
  type StoredEvent,
} from "../../table/private-table.js";
import { waits } from "../../table/state.js";
import { type Copy, catchUp, follow } from "../log/log.js";
import type { EventStore } from "../store/table-store.js";

/** One table's log as this process knows it. Call one method at a time. */
export class TableLog implements Copy<StoredEvent> {
  readonly kind = "table";
  readonly id: string;
  /** Null before the first catch-up, and if the store has no such table. */
  state: PrivateTable | null = null;
  /** Whether the store may hold entries that this does not. */
  mayLag = true;
  readonly #store: EventStore;
  readonly #onEntry: (entry: StoredEvent) => void;
  /** Nobody has seen a table that is being loaded, so its events need not copy it each time. */
  #isLoading = false;

  /** `onEntry` is told of each entry in order, and only once it is durable. */
  constructor(code: string, store: EventStore, onEntry: (entry: StoredEvent) => void) {
    this.id = code;
    this.#store = store;
    this.#onEntry = onEntry;
  }

  get position(): number {
    return this.state?.table.position ?? 0;
  }

  async catchUp(): Promise<void> {
    this.mayLag = true;
    this.#isLoading = this.state === null;
    try {
      if (!(await catchUp(this, this.#store.read, this.#onEntry))) this.state = null;
    } finally {
      this.#isLoading = false;
    }
    this.mayLag = false;
  }

  /** Stores a change at the next position. False if another process got there first. */
  async append(change: Change): Promise<boolean> {
    const entry = { ...change, position: this.position + 1, time: Date.now() };
    // A write that fails may have been committed all the same.
    this.mayLag = true;
    const settings = change.event.type === "set-up" ? change.event : this.state?.table;
    if (!(await this.#store.append(this.id, entry, settings && waits(settings)))) return false;
    this.mayLag = false;
    follow(this, entry);
    this.#onEntry(entry);
    return true;
  }

  /** Reads the entries so far again, after some were rewritten. Nobody is told of them twice. */
  async reload(): Promise<void> {
    const again = new TableLog(this.id, this.#store, (entry) => {
      if (entry.position <= this.position) return;
      this.state = again.state;
      this.#onEntry(entry);
    });
    await again.catchUp();
    this.state = again.state;
  }

  apply(entry: StoredEvent): void {
    this.state = this.state
      ? applyStoredEvent(this.state, entry, this.#isLoading)
      : openPrivateTable(this.id, entry);
  }
}
