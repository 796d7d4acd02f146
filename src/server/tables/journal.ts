import { setImmediate as nextTurn } from "node:timers/promises";
import {
  applyEntry,
  type Change,
  type Entry,
  type Ledger,
  openLedger,
} from "../../table/ledger.js";
import type { Logs } from "../store/store.js";

const ENTRIES_A_READ = 500;

/** One table's log as this process knows it. Call one method at a time. */
export class Journal {
  /** Null before the first catch-up, and if the store has no such table. */
  ledger: Ledger | null = null;
  /** Whether the store may hold entries that this does not. */
  mayLag = true;
  readonly #code: string;
  readonly #logs: Logs;
  readonly #onEntry: (entry: Entry) => void;

  /** `onEntry` is told of each entry in order, and only once it is durable. */
  constructor(code: string, logs: Logs, onEntry: (entry: Entry) => void) {
    this.#code = code;
    this.#logs = logs;
    this.#onEntry = onEntry;
  }

  get position(): number {
    return this.ledger?.table.position ?? 0;
  }

  async catchUp(): Promise<void> {
    this.mayLag = true;
    for (; ; await nextTurn()) {
      // Reading the latest known entry again shows that the table is still there.
      const from = Math.max(1, this.position);
      const entries = await this.#logs.read(this.#code, from, ENTRIES_A_READ);
      if (entries.length === 0) this.ledger = null;
      for (const entry of entries) if (entry.position > this.position) this.#take(entry);
      if (entries.length < ENTRIES_A_READ) break;
    }
    this.mayLag = false;
  }

  /** Stores a change at the next position. False if another process got there first. */
  async append(change: Change): Promise<boolean> {
    const entry = { ...change, position: this.position + 1, time: Date.now() };
    // A write that fails may have been committed all the same.
    this.mayLag = true;
    if (!(await this.#logs.append(this.#code, entry))) return false;
    this.mayLag = false;
    this.#take(entry);
    return true;
  }

  #take(entry: Entry): void {
    this.ledger = this.ledger ? applyEntry(this.ledger, entry) : openLedger(this.#code, entry);
    this.#onEntry(entry);
  }
}
