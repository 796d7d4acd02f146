// What this device last saw of each group, for when there is no connection. They are only copies, so
// a browser that will not store them loses nothing.
import type { GroupView } from "../../../group/api.js";
import { type Connect, type Transaction, transact } from "../ledger/database.js";

const VIEW = "GET api/group";

function allOf(group: string): IDBKeyRange {
  return IDBKeyRange.bound([group], [group, []]);
}

export class Copies {
  readonly #connect: Connect;

  constructor(connect: Connect) {
    this.#connect = connect;
  }

  view(group: string): Promise<GroupView | undefined> {
    return this.answer(group, VIEW);
  }

  answer<T>(group: string, request: string): Promise<T | undefined> {
    return this.#use((copies) => copies.get([group, request]) as Promise<T | undefined>);
  }

  /** When a name changes, as it does by an erasure, every answer that may hold the old one goes. */
  keepView(view: GroupView): Promise<void> {
    return this.#use(async (copies) => {
      const old = (await copies.get([view.id, VIEW])) as GroupView | undefined;
      if (old && old.revision > view.revision) return;
      const names = new Map(view.people.map(({ id, name }) => [id, name]));
      // Someone who joined after the old view can be in an answer that came after it.
      const isOutdated =
        old?.people.some(({ id, name }) => names.get(id) !== name) ||
        view.people.slice(old?.people.length).some(({ changes }) => changes > 0);
      if (isOutdated) await copies.delete(allOf(view.id));
      await copies.put(view, [view.id, VIEW]);
    });
  }

  /** Keeps an answer, unless the view under which it was asked for has since been replaced or dropped. */
  keepAnswer({ id, revision }: GroupView, request: string, answer: unknown): Promise<void> {
    return this.#use(async (copies) => {
      const view = (await copies.get([id, VIEW])) as GroupView | undefined;
      if (view?.revision === revision) await copies.put(answer, [id, request]);
    });
  }

  drop(group: string): Promise<void> {
    return this.#use((copies) => copies.delete(allOf(group)));
  }

  async #use<T>(work: (copies: ReturnType<typeof storeIn>) => Promise<T>): Promise<T | undefined> {
    try {
      return await transact(await this.#connect(), (transaction) => work(storeIn(transaction)));
    } catch {
      return undefined;
    }
  }
}

function storeIn(transaction: Transaction) {
  return transaction.objectStore("copies");
}
