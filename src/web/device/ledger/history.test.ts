import "fake-indexeddb/auto";
import { readFileSync } from "node:fs";
import { IDBFactory } from "fake-indexeddb";
import { openDB } from "idb";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { lastChange } from "../../../ledger/ledger.js";
import { seatViews } from "../../../ledger/views.js";
import { newRecord } from "../../../record/record.js";
import { PRESETS } from "../../../rules/presets.js";
import { connection } from "./database.js";
import { deleteResults, dropDeleted } from "./deletions.js";
import { finishGame } from "./finish.js";
import { History } from "./history.js";
import { keptGames } from "./kept-games.js";

vi.mock("../notices.js");

let held: Record<string, string>;
beforeEach(() => {
  held = {};
  vi.stubGlobal("indexedDB", new IDBFactory());
  vi.stubGlobal("localStorage", {
    getItem: (key) => held[key] ?? null,
    setItem: (key, text) => Object.assign(held, { [key]: text }),
    removeItem: (key) => delete held[key],
  });
});
afterEach(() => {
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
});

const sample = (name) => JSON.parse(readFileSync(`fixtures/formats/${name}.json`, "utf8"));
const keep = (name, data) => (held[`shut-the-box.${name}`] = JSON.stringify({ version: 1, data }));
const kept = (name) => JSON.parse(held[`shut-the-box.${name}`]).data;
const newTab = () => new History(connection(), () => {});
const database = () => connection()();
const idsIn = async (tab = newTab()) => keptGames(await tab.read()).map(({ id }) => id);
const recordOf = (names, extras = {}) => ({
  ...newRecord(
    PRESETS.classic,
    names.map((name) => ({ name })),
  ),
  actions: names.map((_, seat) => ({ open: [seat + 1] })),
  ...extras,
});
const old = (id, finishedAt, ...record) => [
  id,
  { version: 1, id, finishedAt, record: recordOf(...record) },
];

async function released({ games, summaries = [] }) {
  const opened = await openDB("shut-the-box", 1, {
    upgrade(created) {
      for (const [name, rows] of Object.entries({ games, summaries })) {
        const store = created.createObjectStore(name);
        for (const [key, value] of rows) store.put(value, key);
      }
    },
  });
  opened.close();
}

async function withGames(...ids) {
  const tab = newTab();
  for (const id of ids) {
    await tab.change((it) => finishGame(it, { id, change: id, record: recordOf(["Ada"]) }));
  }
  return tab;
}

test("renames by time become people, with blank and doubled names as they were", async () => {
  keep("renames", [{ from: "ann", to: "Bea", at: 15 }]);
  await released({
    games: [
      old("a", 10, ["Ann", " "]),
      old("b", 20, ["Ann", "ANN"]),
      old("c", 30, ["Ann", "\u200b"], { enteredAt: 5, playedAt: 30, ownSeat: 1 }),
    ],
  });
  const [tab, other] = [newTab(), newTab()];
  const [ledger] = await Promise.all([tab.read(), other.read()]);
  const games = ledger.results.map((result) => lastChange(result).game);
  expect(games.map(({ seating }) => seating)).toEqual([
    [1, 2],
    [3, 3],
    [1, 2],
  ]);
  expect(seatViews({ ledger, isOrganiser: true }, games[2])[0].name).toBe("Bea");
  expect(games[2].ownSeat).toBe(1);
  expect(await tab.recordsOf([games[2]])).toEqual([recordOf(["Bea", "\u200b"])]);
  expect(other.ledger.results).toHaveLength(3);
  expect(held).toEqual({});
});

test("judgements are kept, and so are games on both sides of a page's end", async () => {
  const { games, summaries } = sample("history-database-v2").stores;
  const more = Array.from({ length: 300 }, (_, index) => old(`m${index}`, index, ["Ada"]));
  const judged = summaries.map(([shelf, { json }]) => {
    const all = JSON.parse(json).map((summary) => ({ ...summary, unit: "points" }));
    return [shelf, { version: 2, json: JSON.stringify(all) }];
  });
  await released({ games: [...games, ...more], summaries: judged });
  const { results, unjudged } = await newTab().read();
  expect([results.length, unjudged.size]).toEqual([305, 0]);
});

test("a migration that fails changes nothing, and is made at the next visit", async () => {
  keep("renames", [{ from: "Ann", to: "Bea", at: 15 }]);
  await released({ games: [old("a", 10, ["Ann"])] });
  vi.spyOn(IDBObjectStore.prototype, "put").mockImplementationOnce(() => {
    throw new DOMException("full", "QuotaExceededError");
  });
  await expect(newTab().read()).rejects.toThrow();
  expect((await newTab().read()).people.get(1).name).toBe("Bea");
});

test("what waited for a group still does, and a game that was sent is linked", async () => {
  for (const [key, value] of Object.entries(sample("group-storage-v1")))
    held[key] = JSON.stringify(value);
  const record = recordOf(["Ada", "Ben"]);
  keep("game", { id: "g", record, kept: "outdated", group: { id: "GROUP-ID", sent: "digest" } });
  await released({ games: [old("g", 10, ["Ben", "Ada"])] });
  const opened = await database();
  expect(await opened.getAll("outbox")).toMatchObject([
    { group: "GROUP-ID", change: { type: "entered", id: "7hd2a-k3l9-zz01", people: [1, 2] } },
  ]);
  expect(await opened.get("links", "g")).toEqual([
    { group: "GROUP-ID", version: "g", people: { 1: 2, 2: 1 } },
  ]);
  expect(kept("unsaved")).toMatchObject([{ id: "g", record, group: { people: { ADA: 1 } } }]);
  expect(held).not.toHaveProperty(["shut-the-box.group-outbox"]);
});

test("a renamed You is the device's own person", async () => {
  keep("renames", [
    { from: "You", to: "Ann", at: 1 },
    { from: "Ann", to: "Bea", at: 2 },
  ]);
  await database();
  expect(kept("own-person")).toEqual({ name: "Bea" });
});

test("only a lapsed deletion leaves the database, and every tab sees that", async () => {
  const [tab, other] = [await withGames("gone", "undone", "stays"), newTab()];
  await tab.change((it) => deleteResults(it, ["gone"], "lapsed"));
  await other.change((it) => deleteResults(it, ["undone"], "live"));
  await dropDeleted(tab, ["lapsed"], "");
  await other.change(({ make }) => make({ type: "undone", batch: "live" }));
  expect((await idsIn(other)).sort()).toEqual(["stays", "undone"]);
  expect(other.ledger.resultsById.has("gone")).toBe(false);
  for (const store of ["changes", "pages"] as const) {
    expect(JSON.stringify(await (await database()).getAll(store))).not.toContain("gone");
  }
});

test.each(["torn", undefined, { version: 1, json: "[{" }, { version: 1, json: "[]" }])(
  "a page and a head that are %j lose nothing",
  async (damage) => {
    await withGames("a");
    const opened = await database();
    await Promise.all([opened.put("pages", damage, 0), opened.put("head", damage, "edition")]);
    expect((await idsIn(await withGames("b"))).sort()).toEqual(["a", "b"]);
  },
);

test("a damaged entry stays where it is, out of the figures", async () => {
  const tab = await withGames("a", "b");
  const { game } = lastChange(tab.ledger.results[0]);
  await (await database()).put("changes", "torn", game.position);
  expect(await tab.recordsOf([game])).toEqual([null]);
  expect(await idsIn(tab)).toEqual(["b"]);
  expect(tab.unreadable).toEqual([game.position]);
  expect(await (await database()).get("changes", game.position)).toBe("torn");
});
