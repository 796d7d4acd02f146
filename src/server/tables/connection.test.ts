import { EventEmitter } from "node:events";
import { PassThrough } from "node:stream";
import { afterEach, expect, test, vi } from "vitest";
import { CROWDED_UNREAD, MAX_UNREAD_BYTES } from "../limits.js";
import { Connection } from "./connection.js";

afterEach(() => void vi.useRealTimers());

/** A client that takes nothing until it is told to `read`. */
function stalled() {
  const sent: (() => void)[] = [];
  const socket = Object.assign(new EventEmitter(), {
    bufferedAmount: 0,
    terminate: vi.fn(),
    send(text: string, done: () => void) {
      socket.bufferedAmount += text.length;
      sent.push(done);
    },
  });
  const connection = new Connection(socket, new PassThrough(), {}, {});
  return {
    isKeptAfter(bytes: number) {
      connection.send("x".repeat(bytes));
      return socket.terminate.mock.calls.length === 0;
    },
    read: () => sent.splice(0).map((done) => done()),
  };
}

test("while all sockets together have too much unread, only those with little waiting are kept", () => {
  vi.useFakeTimers();
  const { bytes, each } = CROWDED_UNREAD;
  const crowd = Array.from({ length: Math.floor(bytes / MAX_UNREAD_BYTES) + 1 }, stalled);
  expect(crowd.every((client) => client.isKeptAfter(MAX_UNREAD_BYTES))).toBe(true);
  const player = stalled();
  expect([player.isKeptAfter(each), player.isKeptAfter(1)]).toEqual([true, false]);
  for (const client of crowd) client.read();
  expect(stalled().isKeptAfter(each + 1)).toBe(true);
});
