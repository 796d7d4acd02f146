// Two devices keep one History with a profile, through a real server. MODEL_RUNS sets how many stories.
import "fake-indexeddb/auto";
import { cpSync, mkdirSync, mkdtempSync, renameSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import fc from "fast-check";
import { afterAll, beforeAll, expect, test, vi } from "vitest";
import { dailyRecord } from "../../src/daily/daily.js";
import { takeIn } from "../../src/ledger/files.js";
import { gameOf } from "../../src/ledger/ledger.js";
import { personOf, rosterOf } from "../../src/ledger/people.js";
import { refuse } from "../../src/ledger/refusals.js";
import { HISTORY_LIMITS, HISTORY_PATH } from "../../src/profile/history.js";
import { newRecord } from "../../src/record/record.js";
import { ok } from "../../src/rules/result.js";
import { DEFAULT_RULES } from "../../src/rules/settings.js";
import { startServer } from "../../src/server/server.js";
import { openStore } from "../../src/server/store/open.js";
import { connection } from "../../src/web/device/ledger/database.js";
import { deleteResults, dropDeleted } from "../../src/web/device/ledger/deletions.js";
import { finishGame, personNamed } from "../../src/web/device/ledger/finish.js";
import { History } from "../../src/web/device/ledger/history.js";
import { Outbox } from "../../src/web/device/ledger/outbox.js";
import { exchange } from "../../src/web/device/sync/exchange.js";
import { reconcile } from "../../src/web/device/sync/reconcile.js";

const folder = mkdtempSync(join(tmpdir(), "box-sync-"));
const [live, backup] = [join(folder, "live"), join(folder, "backup")];
let [store, server, count] = [undefined, undefined, 0];
const next = () => ++count;

async function start() {
  store = await openStore(join(live, "box.db"), {});
  const options = {
    host: "127.0.0.1",
    port: 0,
    logLevel: "error",
    maxPerAddress: 9999,
    keepDays: 1,
  };
  server = await startServer(store, options);
}

async function stop() {
  await server.close();
  await store.close();
}

beforeAll(async () => {
  mkdirSync(live);
  await start();
  vi.useFakeTimers({ toFake: ["Date"] });
});

afterAll(async () => {
  vi.useRealTimers();
  await stop();
  rmSync(folder, { recursive: true });
});

async function ask(key: string, method: string, path: string, body?: object) {
  const headers = { "profile-key": key };
  const answer = await fetch(new URL(path, server.own), {
    method,
    headers,
    body: JSON.stringify(body),
  });
  const json = answer.status === 204 ? undefined : await answer.json();
  return answer.ok ? ok(json) : { ok: false, error: json };
}

const newProfile = async () => (await ask("", "POST", "api/profiles")).value.key;

function turnOf(name: string, score: number, more = {}) {
  return { ...newRecord(DEFAULT_RULES, [{ name }]), actions: [{ score }], ...more };
}

class Device {
  line: "up" | "down" | "loses answers" | "sends twice" = "up";
  agreed: string | null = null;
  extras = { daily: {}, bestScores: {}, puzzles: {} };
  asked: string[] = [];
  /** Who a name from elsewhere is here, where Import's suggestion will not do. */
  answers: Record<string, string> = {};
  connect = connection(`device ${next()}`);
  history = new History(this.connect, () => {});
  outbox = new Outbox(
    this.connect,
    (_to, change) => this.#deliver(change),
    () => {},
  );
  key: string;

  constructor(key: string) {
    this.key = key;
  }

  async #deliver(change) {
    if (this.line === "down") return refuse("unavailable");
    if (this.line === "sends twice") await ask(this.key, "POST", HISTORY_PATH, change);
    const answer = await ask(this.key, "POST", HISTORY_PATH, change);
    return this.line === "loses answers" ? refuse("unavailable") : answer;
  }

  async agree() {
    this.agreed = (await ask(this.key, "PUT", HISTORY_PATH)).value.edition;
    return this.sync();
  }

  sync() {
    return exchange({
      connect: this.connect,
      outbox: this.outbox,
      agreed: () => this.agreed,
      read: async (query) =>
        (await ask(this.key, "GET", `${HISTORY_PATH}?${new URLSearchParams(Object(query))}`)).value,
      reconcile: (read) => reconcile(this.history, read),
      askWhoIsWho: async ({ questions, roster }) => {
        this.asked.push(...questions.map(({ name }) => name));
        const chosen = (name) => roster.find((one) => one.name === this.answers[name])?.id;
        return new Map(questions.map(({ id, name, suggested }) => [id, chosen(name) ?? suggested]));
      },
      joinExtras: (extras) => {
        for (const kind in extras) Object.assign(this.extras[kind], extras[kind]);
        return this.extras;
      },
      follow() {},
    });
  }

  play(id: string, record, more = {}) {
    vi.advanceTimersByTime(1000);
    return this.history.change((it) =>
      finishGame(it, { id, change: `c${next()}`, record, ...more }),
    );
  }

  delete(id: string) {
    return this.history.change((it) => deleteResults(it, [id], "deleted"));
  }

  rename(from: string, name: string) {
    return this.history.change(({ ledger, make }) => {
      const [person, into] = [from, name].map((each) => personNamed(ledger, each));
      return make(into ? { type: "merged", person, into } : { type: "renamed", person, name });
    });
  }

  /** "Ann 12", by the game's id. */
  async games(): Promise<Record<string, string>> {
    const ledger = await this.history.read();
    const shown = ({ seats: [{ person, total }] }) => `${personOf(ledger, person).name} ${total}`;
    return Object.fromEntries(
      ledger.results.filter(gameOf).map((one) => [one.id, shown(gameOf(one))]),
    );
  }
}

async function pair() {
  const key = await newProfile();
  const devices = [new Device(key), new Device(key)];
  await devices[0].play("first", turnOf("Ann", 1));
  for (const device of devices) await device.agree();
  return devices;
}

/** Each of them, and a device with nothing stored, ends with these games. */
async function expectEverywhere(devices: Device[], games: object) {
  const fresh = new Device(devices[0].key);
  for (const device of [...devices, ...devices]) {
    device.line = "up";
    expect(await device.sync()).toBe("done");
  }
  await fresh.agree();
  for (const device of [...devices, fresh]) expect(await device.games()).toEqual(games);
  return fresh;
}

const STEPS = [
  "play",
  "play",
  "import",
  "correct",
  "delete",
  "drop",
  "rename",
  "merge",
  "line",
  "sync",
  "sync",
  "sync",
];

test("every game counts once and for the right person, whatever the order", async () => {
  const story = fc.array(fc.tuple(fc.constantFrom(...STEPS), fc.nat(1), fc.nat(999), fc.nat(999)), {
    maxLength: 40,
    size: "max",
  });
  const live = async (steps) => {
    const devices = await pair();
    // A person is every name that they have borne. So that the end is known, only one device changes a
    // game or a person, and the other goes on playing with them as it last heard of them.
    const people = new Map([["Ann", { name: "Ann", owner: 0, into: null }]]);
    const games = new Map([["first", { by: "Ann", score: 1, owner: 0 }]]);
    const now = (person) => (person.into ? now(person.into) : person);
    for (const [step, owner, a, b] of steps) {
      const device = devices[owner];
      const roster = rosterOf(await device.history.read()).map(({ name }) => name);
      const own = roster.filter((name) => people.get(name).owner === owner);
      const shown = await device.games();
      const ids = Object.keys(shown).filter((id) => games.get(id)?.owner === owner);
      const [id, name, score] = [ids[a % ids.length], own[a % own.length], 1 + (b % 45)];
      if (step === "play" || step === "import") {
        const [id, by] = [`game-${next()}`, roster[a % (roster.length + 1)] ?? `P${next()}`];
        if (!people.has(by)) people.set(by, { name: by, owner, into: null });
        games.set(id, { by, score, owner: b % 2 });
        const record = turnOf(by, score);
        const file = {
          people: [{ id: 1, name: by }],
          games: [{ id, finishedAt: 1e12, record, people: [1] }],
        };
        if (step === "play") await device.play(id, record);
        else await device.history.change((it) => takeIn(it, file, new Map(), id));
      } else if (step === "correct" && id) {
        await device.play(id, turnOf(shown[id].split(" ")[0], score));
        games.get(id).score = score;
      } else if (step === "delete" && id) {
        await device.delete(id);
        games.delete(id);
      } else if (step === "rename" && name) {
        const person = Object.assign(people.get(name), { name: `P${next()}` });
        people.set(person.name, person);
        await device.rename(name, person.name);
      } else if (step === "merge" && name && name !== own[b % own.length]) {
        people.get(name).into = people.get(own[b % own.length]);
        await device.rename(name, own[b % own.length]);
      } else if (step === "drop") await dropDeleted(device.history, ["deleted", "profile"], "");
      else if (step === "line") device.line = ["up", "down", "loses answers", "sends twice"][a % 4];
      else if (step === "sync") await device.sync();
    }
    const expected = Array.from(games, ([id, { by, score }]) => [
      id,
      `${now(people.get(by)).name} ${score}`,
    ]);
    await expectEverywhere(devices, Object.fromEntries(expected));
    expect(devices.flatMap(({ asked }) => asked)).toEqual([]);
  };
  await fc.assert(fc.asyncProperty(story, live), {
    seed: 20,
    numRuns: Number(process.env.MODEL_RUNS ?? 10),
    endOnFailure: true,
  });
}, 600_000);

test("two devices that change the same things apart end up agreeing", async () => {
  const [phone, laptop] = await pair();
  for (const name of ["Ben", "Cy", "Di", "Ed"]) await phone.play(name, turnOf(name, 2));
  for (const device of [phone, laptop]) await device.sync();
  await laptop.play("first", turnOf("Ann", 10));
  await phone.play("first", turnOf("Ann", 11));
  await laptop.delete("Ben");
  await phone.play("Ben", turnOf("Ben", 12));
  await laptop.rename("Cy", "Di");
  await phone.rename("Di", "Cy");
  await laptop.rename("Ed", "Flo");
  await phone.rename("Ben", "Flo");
  await laptop.play("one", turnOf("Gus", 3));
  await phone.play("other", turnOf("Gus", 4));
  const games = {
    first: "Ann 11",
    Ben: "Flo 2 12",
    Cy: "Cy 2",
    Di: "Cy 2",
    Ed: "Flo 2",
    one: "Gus 3",
    other: "Gus 4",
  };
  await expectEverywhere([laptop, phone], games);
});

test("a deletion reaches the device that never heard that its game had arrived", async () => {
  const [phone, laptop] = await pair();
  await phone.play("new", turnOf("Ann", 2));
  phone.line = "loses answers";
  for (const device of [phone, laptop]) await device.sync();
  await laptop.delete("new");
  await expectEverywhere([laptop, phone], { first: "Ann 1" });
});

test("an online match and a day's box count once, and the streak and the puzzles are joined", async () => {
  const [phone, laptop] = await pair();
  const match = (seed) =>
    turnOf("Ann", 5, { proof: { seedCommitment: seed.repeat(64), contributions: [] } });
  const daily = { ...dailyRecord("2026-03-08", "Ann", []), actions: [{ score: 9 }] };
  for (const [at, device] of [phone, laptop].entries()) {
    await device.play("match", match("a"), { ownSeat: 0 });
    await device.play(`daily-${at}`, daily);
    device.extras.daily[`2026-03-0${at + 1}`] = [];
    device.extras.puzzles[`puzzle ${at}`] = 1;
  }
  await phone.play("unwanted", match("b"), { ownSeat: 0 });
  await phone.sync();
  await phone.delete("unwanted");
  for (const device of [phone, laptop]) await device.sync();
  await laptop.play("unwanted", match("b"), { ownSeat: 0 });
  const fresh = await expectEverywhere([laptop, phone], {
    first: "Ann 1",
    match: "Ann 5",
    "daily-0": "Ann 9",
  });
  for (const { extras } of [phone, laptop, fresh]) {
    expect(Object.keys(extras.daily).sort()).toEqual(["2026-03-01", "2026-03-02"]);
    expect(extras.puzzles).toEqual({ "puzzle 0": 1, "puzzle 1": 1 });
  }
});

test("merged profiles lose nothing, and only the first device is asked who is who", async () => {
  const [phone, laptop] = await pair();
  const [tablet, lost] = await newProfile().then((key) => [new Device(key), new Device(key)]);
  await tablet.play("solo", turnOf("You", 7));
  for (const device of [tablet, lost]) await device.agree();
  await lost.play("unseen", turnOf("You", 8));
  await lost.sync();
  const { code } = (await ask(phone.key, "POST", "api/profile/code")).value;
  await ask(tablet.key, "POST", "api/profile/devices", { code });
  tablet.answers = { Ann: "You" };
  await expectEverywhere([tablet, phone, laptop], {
    first: "Ann 1",
    solo: "Ann 7",
    unseen: "Ann 8",
  });
  expect([tablet, phone, laptop].map(({ asked }) => asked)).toEqual([["Ann"], [], []]);
});

test("a device with its own History is asked who is who, unless shared games tell", async () => {
  const [phone] = await pair();
  const [own, imported] = [new Device(phone.key), new Device(phone.key)];
  await imported.play("first", turnOf("Annie", 1));
  await imported.agree();
  await own.play("solo", turnOf("You", 7));
  own.answers = { Ann: "You" };
  await own.agree();
  await expectEverywhere([phone, own, imported], { first: "Ann 1", solo: "Ann 7" });
  expect([own.asked, imported.asked]).toEqual([["Ann"], []]);
});

test("turning it off ends it for every device, even once it is on again", async () => {
  const [phone, laptop] = await pair();
  await laptop.play("waiting", turnOf("Ann", 2));
  laptop.line = "down";
  await laptop.sync();
  await ask(phone.key, "DELETE", HISTORY_PATH);
  const fresh = new Device(phone.key);
  await fresh.agree();
  laptop.line = "up";
  await laptop.outbox.send();
  expect(await laptop.sync()).toBe("ended");
  await expectEverywhere([fresh], {});
  expect(await laptop.games()).toEqual({ first: "Ann 1", waiting: "Ann 2" });
});

test("a game deleted while it was off is not deleted elsewhere once it is on again", async () => {
  const [phone, laptop] = await pair();
  await ask(phone.key, "DELETE", HISTORY_PATH);
  await laptop.delete("first");
  for (const device of [phone, laptop]) await device.agree();
  await expectEverywhere([phone, laptop], { first: "Ann 1" });
});

async function undoneByRestore(work: () => Promise<void>) {
  await stop();
  cpSync(live, backup, { recursive: true });
  await start();
  await work();
  await stop();
  rmSync(live, { recursive: true });
  renameSync(backup, live);
  await start();
}

test("a backup brings back no deleted game, unless it was corrected afterwards", async () => {
  const [phone, laptop] = await pair();
  for (const id of ["sent", "unsent", "corrected"]) await phone.play(id, turnOf("Ann", 2));
  for (const device of [phone, laptop]) await device.sync();
  await undoneByRestore(async () => {
    for (const id of ["sent", "corrected"]) await phone.delete(id);
    await phone.sync();
    await phone.delete("unsent");
    await dropDeleted(phone.history, ["deleted"], "");
  });
  await laptop.play("corrected", turnOf("Ann", 3));
  await expectEverywhere([laptop, phone], { first: "Ann 1", corrected: "Ann 3" });
});

test.each(["is shorter", "has grown again", "has been merged"])(
  "a log that was put back to a backup and %s is filled again",
  async (since) => {
    const [phone, laptop] = await pair();
    await undoneByRestore(async () => {
      await phone.play("lost", turnOf("Ann", 2));
      await phone.sync();
    });

    const games = { first: "Ann 1", lost: "Ann 2" };
    for (const id of since === "has grown again" ? ["a", "b", "c"] : []) {
      await laptop.play(id, turnOf("Ann", 3));
      await laptop.sync();
      games[id] = "Ann 3";
    }
    if (since === "has been merged") {
      const other = new Device(await newProfile());
      await other.agree();
      const { code } = (await ask(other.key, "POST", "api/profile/code")).value;
      await ask(laptop.key, "POST", "api/profile/devices", { code });
    }
    await expectEverywhere([phone, laptop], games);
  },
);

test("a full log takes only what makes it smaller, and is read in parts", async () => {
  const key = await newProfile();
  const { edition } = (await ask(key, "PUT", HISTORY_PATH)).value;
  const add = (seen, fact) =>
    ask(key, "POST", HISTORY_PATH, { result: edition, seen, by: "a", facts: [fact] });
  const large = "x".repeat(HISTORY_LIMITS.partBytes - 200);
  const most = HISTORY_LIMITS.bytes / HISTORY_LIMITS.partBytes;
  for (let seen = 0; seen < most; seen++) await add(seen, [`${seen}`, large]);
  expect((await add(most, ["more", large])).error).toMatchObject({ code: "too-large" });
  expect((await add(most, ["0", ""])).ok).toBe(true);
  const part = (await ask(key, "GET", `${HISTORY_PATH}?edition=${edition}`)).value;
  expect([part.facts.map(({ position }) => position), part.end]).toEqual([[2], most + 1]);
  expect(
    (await ask(await newProfile(), "GET", `${HISTORY_PATH}?edition=${edition}`)).value.facts,
  ).toEqual([]);
}, 60_000);
