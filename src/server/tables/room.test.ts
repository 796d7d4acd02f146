import { EventEmitter, once } from "node:events";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { contributionOf } from "../../../test-support/pure-table.js";
import { digestOf } from "../../record/digest.js";
import { open } from "../../table/seating.js";
import { MAX_WATCHERS } from "../limits.js";
import { Room } from "./room.js";

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

function guest(name: string) {
  const heard = [];
  const events = () => heard.filter(({ type }) => type === "event").map(({ event }) => event);
  return { key: digestOf(name), send: (text) => heard.push(JSON.parse(text)), events };
}

/** Ada and Ben at a table whose store and computer a test controls. */
async function setUp() {
  const opening = open({ name: "Ada", token: "Ada", rules: {}, turnSeconds: 3600 });
  const log = [{ ...opening.value, position: 1, time: Date.now() }];
  const store = {
    read: async (_code, from) => log.filter(({ position }) => position >= from),
    append: vi.fn(async (_code, entry) => log.push(entry) > 0),
    hasRoom: async () => true,
    tell() {},
  };
  const think = vi.fn();
  const delays = { awayAfter: 30_000, computerPause: 0 };
  const services = {
    store,
    computers: { think },
    handOver: { identify: (_group, sitter) => sitter },
    pusher: { closing: AbortSignal.abort() },
    delays,
    hearsPeers: () => true,
    servedSince: () => 0,
    isCrowded: () => false,
    report: vi.fn(),
  };
  const room = new Room("KFX3M7", services);
  const [ada, ben] = [guest("Ada"), guest("Ben")];
  const ask = (who, request) => room.request(who, { at: log.length, ...request });
  for (const who of [ada, ben]) await room.admit(who, null);
  await ask(ben, { type: "sit", name: "Ben" });
  await ask(ada, { type: "start" });
  for (const [type, field] of [
    ["commit", (name) => ({ commitment: digestOf(contributionOf(name)) })],
    ["reveal", (name) => ({ contribution: contributionOf(name) })],
  ]) {
    await ask(ada, { type, ...field("Ada") });
    await ask(ben, { type, ...field("Ben") });
  }
  const rolls = () => ben.events().filter(({ type }) => type === "acted");
  return { room, log, store, think, ada, ben, ask, rolls, services };
}

const ROLL = { type: "roll", dice: 2 };

test("nothing is shown before it is stored, and a failed write gives no other roll", async () => {
  const { store, ada, ask, rolls } = await setUp();
  store.append.mockRejectedValueOnce(new Error("the disk is full"));
  expect((await ask(ada, ROLL)).error.code).toBe("unavailable");
  expect(rolls()).toEqual([]);
  const [, lost] = store.append.mock.lastCall;
  await ask(ada, ROLL);
  expect(rolls()).toEqual([lost.event]);
});

test("a write that commits but seems to fail is found and shown", async () => {
  const { log, store, ada, ask, rolls } = await setUp();
  store.append.mockImplementationOnce(async (_code, entry) => {
    log.push(entry);
    throw new Error("the connection broke");
  });
  await ask(ada, ROLL);
  await vi.advanceTimersByTimeAsync(1000);
  expect(rolls()).toHaveLength(1);
});

test("the table answers while a stand-in thinks, and whoever returns keeps their move", async () => {
  const { room, think, ada, ben, ask, rolls } = await setUp();
  const thinking = new EventEmitter();
  think.mockReturnValue(once(thinking, "done").then(() => ({ dice: 2 })));
  room.dismiss(ada);
  await vi.advanceTimersByTimeAsync(30_010);
  expect(think).toHaveBeenCalledOnce();
  expect((await ask(ben, ROLL)).error.code).toBe("out-of-turn");
  await room.admit(ada, null);
  thinking.emit("done");
  await vi.advanceTimersByTimeAsync(1000);
  expect(rolls()).toEqual([]);
});

test("a computer that fails is asked again", async () => {
  const { room, think, ada, rolls } = await setUp();
  think.mockReturnValue(new Promise(() => {}));
  think.mockRejectedValueOnce(new Error("the thread ended")).mockResolvedValueOnce({ dice: 2 });
  room.dismiss(ada);
  await vi.advanceTimersByTimeAsync(32_000);
  expect(rolls()).toMatchObject([{ cover: "stand-in" }]);
});

test("a crowd of watchers cannot keep a player out", async () => {
  const { room } = await setUp();
  for (let i = 0; i < MAX_WATCHERS; i++) await room.admit(guest(`watcher ${i}`), null);
  expect((await room.admit(guest("one more"), null)).error.code).toBe("too-many-watchers");
  expect((await room.admit(guest("Ben"), null)).ok).toBe(true);
});

test("while memory is short a long table is refused by name, and later opens whole", async () => {
  const { log, services, ada } = await setUp();
  const rules = { ...log[0].event.rules, format: "target", shutWins: false };
  log[0] = { ...log[0], event: { ...log[0].event, rules } };
  const event = { type: "acted", action: { open: [] } };
  while (log.length < 400) log.push({ position: log.length + 1, time: Date.now(), event });
  const crowded = new Room("KFX3M7", { ...services, isCrowded: () => true });
  expect((await crowded.admit(ada, null)).error.code).toBe("too-many-tables");
  expect((await new Room("KFX3M7", services).admit(ada, null)).value).toBe(400);
});
