import { randomBytes } from "node:crypto";
import { EventEmitter, once } from "node:events";
import WebSocket from "ws";
import { digestOf } from "../src/record/digest.js";
import { legalDice, legalMoves } from "../src/rules/game.js";
import { applyEvent } from "../src/table/events.js";
import type { Presence } from "../src/table/protocol.js";
import { type Match, seatOf, type Table } from "../src/table/state.js";

export const newToken = () => randomBytes(32).toString("hex");

export const socketUrl = (site: string) => `${site.replace(/^http/, "ws")}socket`;

/** Long enough that a test decides when it ends. */
export const LONG_MATCH = { format: "rounds", rounds: 50, shutWins: false };

/** The first legal thing to do. */
export function firstMove({ game }: Match) {
  return game.roll
    ? { type: "shut", tiles: legalMoves(game)[0] }
    : { type: "roll", dice: legalDice(game)[0] };
}

/** A client of the table protocol that keeps all that it is sent. */
export class TableClient extends EventEmitter {
  readonly heard = [];
  readonly socket: WebSocket;
  readonly token: string;
  /** Resolves with the close code. */
  readonly closed: Promise<number>;
  table: Table;
  member: number | null = null;
  presence: Presence;
  #lastId = 0;

  constructor(site: string, token = newToken(), options = {}) {
    super();
    this.token = token;
    this.socket = new WebSocket(socketUrl(site), options).on("error", () => {});
    this.closed = new Promise((resolve) => this.socket.on("close", resolve));
    this.socket.on("close", () => this.emit("change"));
    this.socket.on("message", (data) => {
      const message = JSON.parse(String(data));
      this.heard.push(message);
      if (message.type === "table") this.table = message.table;
      if (message.type === "you") this.member = message.member;
      if (message.type === "presence") this.presence = message;
      if (message.type === "event") {
        if (message.position !== this.table.position + 1) throw new Error("a gap in the events");
        this.table = applyEvent(this.table, message);
      }
      this.emit("change");
    });
  }

  get match() {
    return this.table.match as Match;
  }

  get isToAct() {
    const { match } = this;
    return match?.phase === "playing" && match.game.seat === seatOf(match, this.member);
  }

  /** Resolves with the first truthy answer; rejects if the socket closes first. */
  async until<T>(answer: () => T) {
    while (!answer()) {
      if (this.socket.readyState === WebSocket.CLOSED) throw new Error("the socket closed");
      await once(this, "change");
    }
    return answer();
  }

  /** Sends a message as it is, and gives the reply. */
  async send(message: object) {
    const from = this.heard.length;
    if (this.socket.readyState === WebSocket.CONNECTING) await once(this.socket, "open");
    const id = ++this.#lastId;
    this.socket.send(JSON.stringify({ id, ...message }));
    const isReply = (reply) => reply.id === id || (reply.type === "refused" && !reply.id);
    return this.until(() => this.heard.slice(from).find(isReply));
  }

  /** Sends a request in answer to the latest position. */
  ask(request: object) {
    return this.send({ at: this.table.position, ...request });
  }

  /** As `ask`, but a refusal is an error. */
  async must(request: object) {
    const reply = await this.ask(request);
    if (reply.type !== "done") throw new Error(`refused: ${reply.message}`);
    return reply;
  }

  greet(message: object) {
    return this.send({ protocol: 1, token: this.token, ...message });
  }

  reach(position: number) {
    return this.until(() => this.table.position >= position);
  }

  async close() {
    this.socket.close();
    await this.closed;
  }
}

async function greeted(client: TableClient, message: object) {
  const reply = await client.greet(message);
  if (reply.type !== "done") throw new Error(`refused: ${reply.message}`);
  return client;
}

export function createTable(site: string, settings = {}) {
  return greeted(new TableClient(site), { type: "create", name: "Ada", ...settings });
}

export function joinTable(site: string, table: string, token?: string, greeting = {}) {
  return greeted(new TableClient(site, token), { type: "join", table, ...greeting });
}

/** Takes a client through committing and revealing, once a match has been started. */
export async function contribute(client: TableClient) {
  const contribution = newToken();
  await client.until(() => client.match?.phase === "committing");
  await client.must({ type: "commit", commitment: digestOf(contribution) });
  await client.until(() => client.match.phase === "revealing");
  await client.must({ type: "reveal", contribution });
  await client.until(() => client.match.phase !== "revealing");
}

/** Starts a match, to whose dice every client contributes. */
export async function startMatch(clients: TableClient[]) {
  const latest = Math.max(...clients.map(({ table }) => table.position));
  await clients[0].reach(latest);
  const { position } = await clients[0].must({ type: "start" });
  await Promise.all(clients.map((client) => client.reach(position).then(() => contribute(client))));
}

/** A table in its lobby, with a player on each of these servers. The first is the host. */
export async function seatPlayers(sites: string[], settings = {}) {
  const clients = [await createTable(sites[0], settings)];
  for (const site of sites.slice(1)) {
    const client = await joinTable(site, clients[0].table.code);
    await client.must({ type: "sit", name: `Player ${clients.length + 1}` });
    clients.push(client);
  }
  await Promise.all(clients.map((client) => client.reach(sites.length)));
  return clients;
}

/** Waits for the match, and plays a client's turns until it is over or `isEnough` says so. */
export async function playOn(client: TableClient, isEnough = () => false) {
  const isDone = () => client.match?.phase === "over" || isEnough();
  for (;;) {
    await client.until(() => isDone() || client.isToAct);
    if (isDone()) return;
    await client.must(firstMove(client.match));
  }
}
