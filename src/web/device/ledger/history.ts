import { unwrap } from "idb";
import { apply, settle } from "../../../ledger/apply.js";
import type { Change, Judged, Settled, Stamp } from "../../../ledger/changes.js";
import { emptyLedger, type Ledger, type Played } from "../../../ledger/ledger.js";
import type { Verdict } from "../../../ledger/refusals.js";
import { withNames } from "../../../ledger/views.js";
import type { GameRecord } from "../../../record/record.js";
import { type Connect, type Transaction, transact, unlessFrozen } from "./database.js";
import {
  type Entry,
  type Line,
  packPage,
  pageOf,
  readLines,
  readRecords,
  storedChange,
} from "./pages.js";

/** History while it is being changed. Each change is applied at once, and all are saved together. */
export interface Changing {
  readonly ledger: Ledger;
  readonly transaction: Transaction;
  /** Null if the change has been made already. One that was first made elsewhere keeps its `at`. */
  make(change: Change & Partial<Stamp>): Verdict<Settled | null>;
  /** Makes a change to people that was accepted on another device, so it is not checked again. */
  follow(
    change: Change<"renamed" | "merged" | "removed" | "readmitted"> | Omit<Settled<"joined">, "at">,
  ): void;
  addJudgements(judged: Judged): void;
  /** Replaces stored entries, or drops them for `undefined`. It shows at the next use of History. */
  rewrite(rows: ReadonlyMap<number, unknown>): void;
}

const POSITIONS = 2 ** 32;

/** The ledger that is stored on the device. Each tab and worker has a copy, and catches up on use. */
export class History {
  ledger: Ledger = emptyLedger();
  /** The positions of entries that cannot be read or applied. They stay where they are. */
  unreadable: number[] = [];
  #edition: unknown;
  readonly #connect: Connect;
  readonly #onSaved: () => void;

  constructor(connect: Connect, onSaved: () => void) {
    this.#connect = connect;
    this.#onSaved = onSaved;
  }

  /** The ledger as it is stored now. */
  read(): Promise<Ledger> {
    return this.change(({ ledger }) => ledger);
  }

  /** Await nothing but the transaction's own requests in `make`. */
  async change<T>(make: (history: Changing) => T | Promise<T>): Promise<T> {
    const lines: Line[] = [];
    const rows = new Map<number, unknown>();
    try {
      const made = await transact(await this.#connect(), async (transaction) => {
        const end = await this.#catchUp(transaction);
        const changing = this.#changing(transaction, lines, rows);
        const answer = await make(changing);
        // An empty entry keeps the log's end in place, so that no position is used twice.
        if (rows.size > 0) changing.addJudgements({ type: "judged", games: [] });
        if (lines.length > 0) await this.#save(transaction, end, lines);
        if (rows.size > 0) await this.#rewrite(transaction, rows);
        return answer;
      });
      if (rows.size > 0 || lines.some(([, entry]) => entry?.type !== "judged")) this.#onSaved();
      return made;
    } catch (error) {
      // The copy may hold changes that were never stored.
      if (lines.length > 0) this.#forget();
      throw error;
    }
  }

  /**
   * The records of games, under their people's present names. Null for one that is damaged, which
   * from then on is among the unreadable.
   */
  async recordsOf(games: readonly Played[]): Promise<(GameRecord | null)[]> {
    const reader = { ledger: this.ledger, isOrganiser: true };
    const { store } = unlessFrozen((await this.#connect()).transaction("changes"));
    const positions = games.map(({ position }) => position);
    const records = await readRecords(store, positions);
    const damaged = positions.filter((_, index) => !records[index]);
    if (damaged.length > 0) {
      await transact(await this.#connect(), (transaction) => this.#outdate(transaction, damaged));
      this.#onSaved();
    }
    return records.map((record, index) => record && withNames(reader, games[index], record));
  }

  #forget(): void {
    this.ledger = emptyLedger();
    this.unreadable = [];
  }

  /** Gives the log's last position. The log itself says that, so damage elsewhere loses nothing. */
  async #catchUp(transaction: Transaction): Promise<number> {
    const [edition, last] = await Promise.all([
      transaction.objectStore("head").get("edition"),
      transaction.objectStore("changes").openKeyCursor(IDBKeyRange.bound(1, POSITIONS), "prev"),
    ]);
    const end = last?.key ?? 0;
    if (!Object.is(edition, this.#edition) || end < this.ledger.revision) this.#forget();
    this.#edition = edition;
    const { ledger } = this;
    const known = ledger.revision;
    if (known === end) return end;
    for (const [position, entry] of await readLines(transaction, known + 1, end)) {
      if (position <= known) continue;
      try {
        apply(ledger, position, entry as Entry);
      } catch {
        this.unreadable.push(position);
      }
    }
    ledger.revision = end;
    return end;
  }

  #changing(transaction: Transaction, lines: Line[], rows: Map<number, unknown>): Changing {
    const { ledger } = this;
    // A failed write aborts the transaction, which reports it once for all, so none needs a promise.
    const changes = unwrap(transaction.objectStore("changes"));
    const at = new Date().toISOString();
    function add(entry: Entry, record?: GameRecord): void {
      const position = ledger.revision + 1;
      lines.push([position, entry]);
      apply(ledger, position, entry);
      changes.put(storedChange(entry, record), position);
    }
    return {
      ledger,
      transaction,
      make(change) {
        const settled = settle(ledger, { at, ...change });
        if (settled.ok && settled.value)
          add(settled.value, "record" in change ? change.record : undefined);
        return settled;
      },
      follow: (change) => add({ at, ...change }),
      addJudgements: add,
      rewrite(changed) {
        for (const [position, stored] of changed) rows.set(position, stored);
      },
    };
  }

  async #save(transaction: Transaction, end: number, lines: readonly Line[]): Promise<void> {
    const pages = new Map<number, Line[]>();
    for (const line of lines) {
      const page = pageOf(line[0]);
      if (!pages.get(page)?.push(line)) pages.set(page, [line]);
    }
    // Reading waits for all that was written before it, so the other pages are packed meanwhile.
    await Promise.all(
      Array.from(pages, async ([page, added]) => {
        const earlier = page === pageOf(end + 1) ? await readLines(transaction, end + 1, end) : [];
        await transaction.objectStore("pages").put(packPage([...earlier, ...added]), page);
      }),
    );
  }

  async #rewrite(transaction: Transaction, rows: ReadonlyMap<number, unknown>): Promise<void> {
    const changes = transaction.objectStore("changes");
    await Promise.all(
      Array.from(rows, ([at, row]) =>
        row === undefined ? changes.delete(at) : changes.put(row, at),
      ),
    );
    await this.#outdate(transaction, [...rows.keys()]);
  }

  /** Has the pages with these entries made again, and every copy of the ledger with them. */
  async #outdate(transaction: Transaction, positions: readonly number[]): Promise<void> {
    for (const page of new Set(positions.map(pageOf)))
      await transaction.objectStore("pages").delete(page);
    await transaction.objectStore("head").put((Number(this.#edition) || 0) + 1, "edition");
  }
}
