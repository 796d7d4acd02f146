import { type Signal, signal } from "@preact/signals";
import type { Request } from "../../../table/protocol.js";
import type { Refusal } from "../../../table/refusals.js";

type Without<T, Key extends string> = T extends unknown ? Omit<T, Key> : never;

/** A request before it has its place in the line. */
export type RequestBody = Without<Request, "at" | "id">;

interface QueuedRequest {
  readonly id: number;
  readonly request: RequestBody;
  /** The position that it answers; null until the request before it is done. */
  readonly at: number | null;
  settle(refusal: Refusal | null): void;
}

const RETRY_MS = 1000;

/**
 * Sends requests one at a time, each in answer to the one before. The first is sent again after any
 * break, which is safe because it names its position.
 */
export class Outbox {
  readonly queue: Signal<readonly QueuedRequest[]> = signal([]);
  readonly #send: (message: object) => void;
  #lastId = 0;
  #retry: ReturnType<typeof setTimeout> | undefined;

  constructor(send: (message: object) => void) {
    this.#send = send;
  }

  /** Resolves with null when it is done, or with why it, or one that it built on, was refused. */
  post(request: RequestBody, position: number): Promise<Refusal | null> {
    return new Promise((settle) => {
      const waiting = this.queue.peek();
      const at = waiting.length === 0 ? position : null;
      this.queue.value = [...waiting, { id: ++this.#lastId, request, at, settle }];
      if (waiting.length === 0) this.sendFirst();
    });
  }

  sendFirst(): void {
    clearTimeout(this.#retry);
    const [first] = this.queue.peek();
    if (first) this.#send({ ...first.request, id: first.id, at: first.at });
  }

  done(id: number | undefined, position: number): void {
    const [first, next, ...rest] = this.queue.peek();
    if (!first || first.id !== id) return;
    this.queue.value = next ? [{ ...next, at: position }, ...rest] : [];
    this.sendFirst();
    first.settle(null);
  }

  refused(id: number | undefined, refusal: Refusal): void {
    const queue = this.queue.peek();
    if (id === undefined || queue[0]?.id !== id) return;
    if (refusal.code === "unavailable") {
      this.#retry = setTimeout(() => this.sendFirst(), RETRY_MS);
      return;
    }
    this.queue.value = [];
    for (const { settle } of queue) settle(refusal);
  }

  close(): void {
    clearTimeout(this.#retry);
  }
}
