import { setTimeout as sleep } from "node:timers/promises";
import WebSocket from "ws";
import { digestOf } from "../../src/record/digest.js";
import { applyEvent } from "../../src/table/events.js";
import type { Match, Table } from "../../src/table/state.js";
import { firstMove, LONG_MATCH, newToken, socketUrl } from "../../test-support/table-client.js";

export const SEATS = 4;

/** Four players' sockets. Only the first parses what it is sent, to spare the processor. */
export class LoadTable {
  table!: Table;
  readonly #sockets: WebSocket[] = [];
  #onEvent: () => void = () => {};

  static async open(sites: string[]): Promise<LoadTable> {
    const load = new LoadTable();
    await load.#connect(sites[0], { type: "create", name: "Player 1", rules: LONG_MATCH });
    for (let seat = 1; seat < SEATS; seat++) {
      await load.#connect(sites[seat % sites.length], { type: "join", table: load.table.code });
      await load.#ask(seat, { type: "sit", name: `Player ${seat + 1}` });
    }
    await load.#ask(0, { type: "start" });
    const contributions = load.#sockets.map(newToken);
    for (const [seat, contribution] of contributions.entries()) {
      await load.#ask(seat, { type: "commit", commitment: digestOf(contribution) });
    }
    for (const [seat, contribution] of contributions.entries()) {
      await load.#ask(seat, { type: "reveal", contribution });
    }
    return load;
  }

  /** Makes the next move, and resolves when all four players have been told of it. */
  move(): Promise<void> {
    const match = this.table.match as Match;
    return this.#ask(match.game.seat, firstMove(match));
  }

  close(): void {
    for (const socket of this.#sockets) socket.terminate();
  }

  #connect(site: string, greeting: object): Promise<void> {
    const socket = new WebSocket(socketUrl(site));
    const isFirst = this.#sockets.push(socket) === 1;
    socket.on("open", () => {
      socket.send(JSON.stringify({ protocol: 1, token: newToken(), ...greeting }));
    });
    socket.on("message", (data) => {
      const text = String(data);
      if (text.startsWith('{"type":"refused"')) throw new Error(text);
      if (isFirst && text.startsWith('{"type":"table"')) this.table = JSON.parse(text).table;
      if (!text.startsWith('{"type":"event"')) return;
      if (isFirst) this.table = applyEvent(this.table, JSON.parse(text));
      this.#onEvent();
    });
    return new Promise((resolve) => {
      socket.on("message", function onGreeted(data) {
        if (!String(data).startsWith('{"type":"done"')) return;
        socket.off("message", onGreeted);
        resolve();
      });
    });
  }

  #ask(seat: number, request: object): Promise<void> {
    return new Promise((resolve) => {
      let told = 0;
      this.#onEvent = () => ++told === this.#sockets.length && resolve();
      this.#sockets[seat].send(JSON.stringify({ at: this.table.position, ...request }));
    });
  }
}

/**
 * Has every table act `rate` times a second, evenly spread, and gives each action's delay in ms.
 * A delay counts from when the action was due, so a server that falls behind cannot hide it.
 */
export async function drive(tables: LoadTable[], rate: number, seconds: number): Promise<number[]> {
  const delays: number[] = [];
  const start = performance.now();
  const end = start + seconds * 1000;
  const period = 1000 / rate;
  await Promise.all(
    tables.map(async (table, index) => {
      let due = start + (period * index) / tables.length;
      for (; due < end && performance.now() < end + 1000; due += period) {
        if (due > performance.now()) await sleep(due - performance.now());
        const from = Math.min(due, performance.now());
        await table.move();
        delays.push(performance.now() - from);
      }
    }),
  );
  return delays.sort((a, b) => a - b);
}
