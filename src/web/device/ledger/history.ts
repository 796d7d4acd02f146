import { apply, settle } from "../../../ledger/apply.js";
import type { Change, Judged, Settled, Stamp } from "../../../ledger/changes.js";
import { emptyLedger, type Ledger, type Played } from "../../../ledger/ledger.js";
import type { Verdict } from "../../../ledger/refusals.js";
import { withNames } from "../../../ledger/views.js";
import type { GameRecord } from "../../../record/record.js";
import { type Connect, type Head, type Transaction, transact } from "./database.js";
import {
  type Entry,
  type Line,
  packPage,
  pageOf,
  readPage,
  recordIn,
  storedChange,
} from "./pages.js";

/** History while it is being changed. Each change is applied at once, and all are saved together. */
export interface Changing {
  readonly ledger: Ledger;
  readonly transaction: Transaction;
  /** Null if the change has been made already. One that was first made elsewhere keeps its `at`. */
  make(change: Change & Partial<Stamp>): Verdict<Settled | null>;
  addJudgements(judged: Judged): void;
}

const NO_LOG: Head = { revision: 0, edition: 0 };

/** The ledger that is stored on the device. Each tab and worker has a copy, and catches up on use. */
export class History {
  ledger: Ledger = emptyLedger();
  /** The positions of entries that cannot be read or applied. They stay where they are. */
  unreadable: number[] = [];
  #edition = 0;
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
    try {
      const made = await transact(await this.#connect(), async (transaction) => {
        const head = await this.#catchUp(transaction);
        const answer = await make(this.#changing(transaction, lines));
        if (lines.length > 0) await this.#save(transaction, head, lines);
        return answer;
      });
      if (lines.length > 0) this.#onSaved();
      return made;
    } catch (error) {
      // The copy may hold changes that were never stored.
      if (lines.length > 0) this.#forget();
      throw error;
    }
  }

  /** The records of games, under their people's present names. Null for one that is damaged. */
  async recordsOf(games: readonly Played[]): Promise<(GameRecord | null)[]> {
    const reader = { ledger: this.ledger, isOrganiser: true };
    const { store } = (await this.#connect()).transaction("changes");
    return Promise.all(
      games.map(async (game) => {
        const record = recordIn(await store.get(game.position));
        return record && withNames(reader, game, record);
      }),
    );
  }

  #forget(): void {
    this.ledger = emptyLedger();
    this.unreadable = [];
  }

  async #catchUp(transaction: Transaction): Promise<Head> {
    const head = (await transaction.objectStore("head").get("log")) ?? NO_LOG;
    if (head.edition !== this.#edition || head.revision < this.ledger.revision) this.#forget();
    this.#edition = head.edition;
    const { ledger } = this;
    const [known, first] = [ledger.revision, pageOf(ledger.revision + 1)];
    if (known === head.revision) return head;
    const length = pageOf(head.revision) - first + 1;
    const pages = Array.from({ length }, (_, offset) => readPage(transaction, first + offset));
    for (const [position, entry] of (await Promise.all(pages)).flat()) {
      if (position <= known) continue;
      try {
        apply(ledger, position, entry as Entry);
      } catch {
        this.unreadable.push(position);
      }
    }
    ledger.revision = head.revision;
    return head;
  }

  #changing(transaction: Transaction, lines: Line[]): Changing {
    const { ledger } = this;
    const [changes, at] = [transaction.objectStore("changes"), new Date().toISOString()];
    function add(entry: Entry, record?: GameRecord): void {
      const position = ledger.revision + 1;
      lines.push([position, entry]);
      apply(ledger, position, entry);
      // A failed write aborts the transaction, which reports it once for all.
      changes.put(storedChange(entry, record), position).catch(() => undefined);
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
      addJudgements: add,
    };
  }

  async #save(transaction: Transaction, head: Head, lines: readonly Line[]): Promise<void> {
    const first = pageOf(head.revision + 1);
    const earlier = (await readPage(transaction, first)).filter(([at]) => at <= head.revision);
    const pages = new Map([[first, earlier]]);
    for (const line of lines) {
      const page = pageOf(line[0]);
      if (!pages.get(page)?.push(line)) pages.set(page, [line]);
    }
    for (const [page, all] of pages)
      await transaction.objectStore("pages").put(packPage(all), page);
    await transaction.objectStore("head").put({ ...head, revision: this.ledger.revision }, "log");
  }
}
