// The real server and devices, in one process, each beside what the model says that it holds.
import "fake-indexeddb/auto";
import assert from "node:assert/strict";
import rateLimit from "@fastify/rate-limit";
import fastify, { type FastifyInstance } from "fastify";
import { gameOf } from "../../src/ledger/ledger.js";
import { refuse } from "../../src/ledger/refusals.js";
import { atOnce } from "../../src/ledger/steps.js";
import { seatViews, standingsView } from "../../src/ledger/views.js";
import { ok } from "../../src/rules/result.js";
import { Groups } from "../../src/server/groups/groups.js";
import { serveGroups } from "../../src/server/http/groups.js";
import { connection } from "../../src/web/device/ledger/database.js";
import { History } from "../../src/web/device/ledger/history.js";
import { Outbox } from "../../src/web/device/ledger/outbox.js";
import { type Game, GroupModel, type Person, scoresOf, tallyOf, type Wish } from "./model.js";

/** How often each thing happened, so that a run can show that it met them all. */
export const happened: Record<string, number> = {};

export function note(event: string): void {
  happened[event] = (happened[event] ?? 0) + 1;
}

const scores = (seats) => seats.map(({ name, total }) => `${name} ${total}`);
const tally = ({ players }) =>
  Object.fromEntries(players.map(({ name, wins, games }) => [name, [wins, games]]));

export class Server {
  readonly model = new GroupModel();
  /** Any of these may arrive again, however late. */
  readonly acceptedRequests = [];
  readonly #store;
  #app: FastifyInstance;
  #groups: Groups;
  #key = "";
  #isChecked = false;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(store) {
    this.#store = store;
  }

  /** With nothing in memory. The first start founds the group. */
  async start(): Promise<void> {
    const limits = { maxGroups: Number.MAX_SAFE_INTEGER, maxNewGroups: 1 };
    this.#isChecked = false;
    this.#app = fastify();
    this.#groups = new Groups(this.#store, console.error);
    await this.#app.register(rateLimit, { global: false });
    await serveGroups(
      this.#app,
      this.#groups,
      limits,
      () => ({ site: null, isInvited: async () => true }),
      console.error,
    );
    this.#key ||= (await this.ask("POST api/groups", { name: "The Crown" })).value.organiserKey;
  }

  async stop(): Promise<void> {
    await this.#app.close();
    await this.#groups.close();
  }

  async ask(route: string, payload?: object) {
    const [method, path] = route.split(" ");
    if (method !== "GET") this.#isChecked = false;
    const headers = { authorization: `Bearer ${this.#key}` };
    const { statusCode, body } = await this.#app.inject({
      method,
      url: `/${path}`,
      headers,
      payload,
    });
    const answer = body ? JSON.parse(body) : undefined;
    return statusCode < 300 ? ok(answer) : { ok: false, error: answer };
  }

  /** One at a time, so that the model meets changes in the server's order. */
  receive(change) {
    this.#queue = this.#queue.then(async () => {
      const answer = await this.ask("POST api/group/changes", change);
      const wish = this.model.wishes.get(change.change);
      if (answer.ok) {
        note(wish.fate ? "repeated" : change.type);
        this.model.accepted(wish, change.record?.players.map(({ name }) => name) ?? []);
        this.acceptedRequests.push(change);
      } else {
        note(`refused: ${answer.error.code}`);
        this.model.refused(wish, answer.error.code);
      }
      return answer;
    });
    return this.#queue;
  }

  async check(): Promise<void> {
    if (this.#isChecked) return;
    this.#isChecked = true;
    const { results } = (await this.ask("GET api/group/results")).value;
    const counting = results
      .map(({ id, changes }) => [id, changes.at(-1)])
      .filter(([, { withdrawn }]) => !withdrawn)
      .map(([id, { game }]) => [id, scores(game.seats)]);
    const { latest } = this.model;
    assert.deepEqual(Object.fromEntries(counting), scoresOf(latest), "the group's games");
    const standings = (await this.ask("GET api/group/standings")).value;
    assert.deepEqual(tally(standings), tallyOf(latest.values()), "the group's standings");
  }
}

export const LINES = ["up", "down", "loses answers", "sends twice"] as const;

/** A game of History, by the model. */
export interface Kept extends Game {
  changedAt: number;
  /** In the order in which they first sat, on whichever device that was. */
  cast: Person[];
  /** As the sheet that it was played on has them. */
  names: Map<Person, string>;
}

let databases = 0;

export class Device {
  line: (typeof LINES)[number] = "up";
  tabs: { history: History; outbox: Outbox; close(): Promise<void> }[] = [];
  /** What the group's page showed last: it may be out of date. */
  shown = { people: [], evening: null, results: [] };

  people: Person[] = [];
  games = new Map<string, Kept>();
  /** For each game that went to the group: who its people are there, and the latest wish. */
  sent = new Map<string, { members: Map<Person, Person>; wish: Wish }>();

  readonly #name = `device ${++databases}`;
  readonly #server: Server;

  constructor(server: Server) {
    this.#server = server;
  }

  /** Two tabs, with nothing in memory. */
  async reload(): Promise<void> {
    for (const tab of this.tabs) await tab.close();
    this.tabs = [0, 1].map(() => {
      const connect = connection(this.#name);
      return {
        history: new History(connect, () => undefined),
        outbox: new Outbox(
          connect,
          (_group, change) => this.#deliver(change),
          () => undefined,
        ),
        close: async () => (await connect()).close(),
      };
    });
  }

  async discard(): Promise<void> {
    for (const tab of this.tabs) await tab.close();
    indexedDB.deleteDatabase(this.#name);
  }

  async look(): Promise<void> {
    if (this.line === "down") return;
    const { people, evening } = (await this.#server.ask("GET api/group")).value;
    const { results } = (await this.#server.ask("GET api/group/results")).value;
    this.shown = { people, evening, results };
  }

  async check(tab: number): Promise<void> {
    const { history } = this.tabs[tab];
    const ledger = await history.read();
    const counting = ledger.results
      .filter(gameOf)
      .map((each) => [each.id, scores(seatViews({ ledger, isOrganiser: true }, gameOf(each)))]);
    assert.deepEqual(history.unreadable, []);
    assert.deepEqual(Object.fromEntries(counting), scoresOf(this.games), "History's games");
    const standings = tally(atOnce(standingsView(ledger, {})));
    assert.deepEqual(standings, tallyOf(this.games.values()), "History's standings");
  }

  async #deliver(change) {
    if (this.line === "down") note("not delivered");
    else {
      if (this.line === "sends twice") await this.#server.receive(change);
      const answer = await this.#server.receive(change);
      if (this.line !== "loses answers") return answer;
      note("answer lost");
    }
    return refuse("unavailable");
  }
}
