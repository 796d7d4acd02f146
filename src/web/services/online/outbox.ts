import { type Signal, signal } from "@preact/signals";
import type { Request } from "../../../table/protocol.js";
import type { Refusal } from "../../../table/refusals.js";

type Without<T, Key extends string> = T extends unknown ? Omit<T, Key> : never;

/** A request before it has its place in the line. */
export type Wish = Without<Request, "at" | "id">;

interface Letter {
  readonly id: number;
  readonly wish: Wish;
  /** The position that it answers; null until the letter before it is done. */
  readonly at: number | null;
  settle(refusal: Refusal | null): void;
}

const RETRY_MS = 1000;

/**
 * Sends wishes one at a time, each in answer to the one before. The first is sent again after any
 * break, which is safe because it names its position.
 */
export class Outbox {
  readonly letters: Signal<readonly Letter[]> = signal([]);
  readonly #send: (message: object) => void;
  #lastId = 0;
  #retry: ReturnType<typeof setTimeout> | undefined;

  constructor(send: (message: object) => void) {
    this.#send = send;
  }

  /** Resolves with null when it is done, or with why it, or one that it built on, was refused. */
  post(wish: Wish, position: number): Promise<Refusal | null> {
    return new Promise((settle) => {
      const waiting = this.letters.peek();
      const at = waiting.length === 0 ? position : null;
      this.letters.value = [...waiting, { id: ++this.#lastId, wish, at, settle }];
      if (waiting.length === 0) this.sendFirst();
    });
  }

  sendFirst(): void {
    clearTimeout(this.#retry);
    const [first] = this.letters.peek();
    if (first) this.#send({ ...first.wish, id: first.id, at: first.at });
  }

  done(id: number | undefined, position: number): void {
    const [first, next, ...rest] = this.letters.peek();
    if (!first || first.id !== id) return;
    this.letters.value = next ? [{ ...next, at: position }, ...rest] : [];
    this.sendFirst();
    first.settle(null);
  }

  refused(id: number | undefined, refusal: Refusal): void {
    const letters = this.letters.peek();
    if (id === undefined || letters[0]?.id !== id) return;
    if (refusal.code === "unavailable") {
      this.#retry = setTimeout(() => this.sendFirst(), RETRY_MS);
      return;
    }
    this.letters.value = [];
    for (const { settle } of letters) settle(refusal);
  }

  close(): void {
    clearTimeout(this.#retry);
  }
}
