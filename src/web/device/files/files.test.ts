import "fake-indexeddb/auto";
import { readFileSync } from "node:fs";
import { IDBFactory } from "fake-indexeddb";
import { expect, test, vi } from "vitest";
import { gameOf } from "../../../ledger/ledger.js";
import { rosterOf } from "../../../ledger/people.js";
import { seatViews } from "../../../ledger/views.js";
import { newRecord } from "../../../record/record.js";
import { PRESETS } from "../../../rules/presets.js";
import { finishGame, personNamed } from "../ledger/finish.js";
import { addToGroup, questionsForGroup } from "./to-group.js";

const DAY = "2026-03-07";
const time = (minute) => new Date(Date.UTC(2026, 2, 7, 12, minute)).toISOString();
const fileOf = (games, others = {}) =>
  JSON.stringify({ format: "shut-the-box-history", version: 1, games, ...others });

/** One turn each, with the tile that each player left open. */
function played(open, others = {}) {
  const players = Object.keys(open).map((name) => ({ name }));
  const actions = Object.values(open).map((tile) => ({ open: [tile] }));
  return { ...newRecord(PRESETS.classic, players), actions, ...others };
}

const game = (id, open, others = {}) => ({
  id,
  finishedAt: time(0),
  record: played(open),
  ...others,
});

async function newDevice() {
  vi.resetModules();
  const tasks = await import("./tasks.js");
  const { connect, history } = await import("../ledger/stored-history.js");
  vi.stubGlobal("indexedDB", new IDBFactory());
  await history.read();
  const idOf = (name) => personNamed(history.ledger, name);
  const nameOf = (answer) => history.ledger.people.get(answer)?.name ?? (answer && `new ${answer}`);
  const open = async (text) => (await tasks.openFile(new Blob([text]), true)).value.questions;
  let changes = 0;
  return {
    history,
    undo: tasks.undoImport,
    export: () => tasks.exportHistory({ daily: {}, bestScores: {}, puzzles: {} }),
    outbox: async () => (await (await connect()).getAll("outbox")).map(({ change }) => change),
    play: (id, record, others = {}) =>
      history.change((all) => finishGame(all, { id, change: `c${++changes}`, record, ...others })),
    rename: (from, name) =>
      history.change(({ make }) => make({ type: "renamed", person: idOf(from), name })),
    delete: (result) => history.change(({ make }) => make({ type: "withdrawn", result, seen: 1 })),
    asks: async (text) =>
      Object.fromEntries((await open(text)).map((each) => [each.name, nameOf(each.suggested)])),
    /** `answers` gives the name here for a name in the file. The others take what is suggested. */
    async import(text, answers = {}) {
      const whoIsWho = (await open(text)).map(({ id, name, suggested }) => [
        id,
        name in answers ? (idOf(answers[name]) ?? answers[name]) : suggested,
      ]);
      return tasks.importOpened(new Map(whoIsWho));
    },
    roster: () => rosterOf(history.ledger).map(({ name }) => name),
    games: () =>
      history.ledger.results.filter(gameOf).map((result) =>
        seatViews({ ledger: history.ledger, isOrganiser: true }, gameOf(result))
          .map(({ name, total }) => `${name} ${total}`)
          .join(", "),
      ),
  };
}

test("two devices that each renamed You stay two people", async () => {
  const [ada, ben] = [await newDevice(), await newDevice()];
  await ada.play("a", played({ You: 1 }));
  await ben.play("b", played({ You: 2 }));
  expect(await ada.asks(await ben.export())).toEqual({ You: null });
  await ada.rename("You", "Ada");
  await ben.rename("You", "Ben");
  await ada.import(await ben.export());
  const renames = [{ from: "You", to: "Cy", at: Date.UTC(2099, 0) }];
  await ada.import(fileOf([game("c", { You: 3 })], { renames }));
  expect(ada.games()).toEqual(["Ada 1", "Ben 2", "Cy 3"]);
});

test("games in common say who is who before names do", async () => {
  const [one, other] = [await newDevice(), await newDevice()];
  await one.play("a", played({ You: 1, Ben: 2 }));
  expect(await other.asks(await one.export())).toEqual({});
  await other.import(await one.export());
  await other.rename("Ben", "Benny");
  await other.play("b", played({ Ben: 4, Cy: 5 }));
  await one.play("c", played({ You: 3, Ben: 2, cy: 6, Di: 7, "Player 5": 8, Benny: 9 }));
  expect(await other.asks(await one.export())).toEqual({
    You: "You",
    Ben: "Benny",
    cy: "Cy",
    Di: "new Di",
    "Player 5": null,
    Benny: null,
  });
});

test("an import is undone whole, and can be made again with other answers", async () => {
  const device = await newDevice();
  await device.play("a", played({ Ada: 1 }));
  const file = fileOf([game("b", { You: 2, Cy: 3 })]);
  for (const name of ["Ada", "Ben", "Di"]) {
    const imported = await device.import(file, { You: name });
    expect(device.games()).toEqual(["Ada 1", `${name} 2, Cy 3`]);
    expect(await device.asks(file)).toEqual({});
    expect(await device.import(file)).toMatchObject({ added: 0, known: 1 });
    await device.undo(imported);
    expect([device.games(), device.roster()]).toEqual([["Ada 1"], ["Ada"]]);
  }
});

test("a deleted game comes back", async () => {
  const device = await newDevice();
  await device.play("a", played({ Ada: 1 }));
  const file = await device.export();
  await device.delete("a");
  expect(await device.import(file)).toMatchObject({ added: 1 });
  expect(await device.export()).toBe(file);
});

test.each([
  ["a score", game("a", { Ada: 1 }, { changedAt: time(5) }), { record: played({ Ada: 2 }) }],
  ["a date", game("a", { Ada: 1 }, { changedAt: time(5) }), { finishedAt: time(2) }],
  ["a game that had never changed", game("a", { Ada: 1 }), { record: played({ Ada: 2 }) }],
])("the correction of %s stands, whichever version comes first", async (_, earlier, changes) => {
  const later = { ...earlier, ...changes, changedAt: time(9) };
  for (const versions of [
    [earlier, later, earlier],
    [later, earlier],
  ]) {
    const device = await newDevice();
    for (const version of versions) await device.import(fileOf([version]));
    expect(JSON.parse(await device.export()).games).toMatchObject([later]);
  }
});

test("a correction made here outlasts the file that it corrects, whatever the other clock says", async () => {
  const device = await newDevice();
  const file = fileOf([game("a", { Ada: 1 }, { changedAt: "2099-01-01T00:00:00Z" })]);
  await device.import(file);
  await device.play("a", played({ Ada: 2 }));
  await device.import(file);
  expect(device.games()).toEqual(["Ada 2"]);
});

test("an imported correction reaches the game's group, and so does its undo", async () => {
  const device = await newDevice();
  await device.play("a", played({ Ada: 1 }), { group: { id: "g", people: { ADA: 7 } } });
  const later = game("a", { Ada: 2 }, { changedAt: "2099-01-01T00:00:00Z" });
  await device.undo(await device.import(fileOf([later])));
  const [entered, corrected, undone] = await device.outbox();
  expect(corrected).toMatchObject({ seen: entered.change, people: [7], record: later.record });
  expect(undone).toMatchObject({ seen: corrected.change, people: [7], record: entered.record });
  expect(await device.import(fileOf([later]))).toMatchObject({ corrected: ["a"] });
});

test("another game under a taken id goes beside it, once", async () => {
  const device = await newDevice();
  await device.import(fileOf([game("a", { Ada: 1 }), game("a~0123456789abcdef", { Ada: 2 })]));
  const clashes = fileOf([2, 3, 3].map((tile) => game("a", { Ada: tile })));
  await device.import(clashes);
  await device.import(clashes);
  expect(device.games()).toEqual(["Ada 1", "Ada 2", "Ada 3"]);
});

test("two people's daily boxes count apart, even if they went the same way", async () => {
  const device = await newDevice();
  await device.play(`daily-${DAY}`, played({ Ada: 1 }, { daily: DAY }));
  const file = fileOf([game(`daily-${DAY}`, {}, { record: played({ You: 1 }, { daily: DAY }) })]);
  expect(await device.asks(file)).toEqual({ You: null });
  expect(await device.import(file, { You: "Ada" })).toMatchObject({ added: 0 });
  await device.import(file, { You: "Ben" });
  await device.import(file);
  expect(device.games()).toEqual(["Ada 1", "Ben 1"]);
});

test("a game's own file counts once after a rename, and another's like it counts too", async () => {
  const device = await newDevice();
  await device.play("a", played({ You: 1 }));
  await device.rename("You", "Ada");
  for (const name of ["You", "Ada", "Ben", "Ben"]) {
    await device.import(JSON.stringify(played({ [name]: 1 })));
  }
  expect(device.games()).toEqual(["Ada 1", "Ben 1"]);
});

test("ids that disagree with the names, as in two files joined by hand, give way to them", async () => {
  const device = await newDevice();
  const games = [game("a", { Ada: 1 }, { people: [1] }), game("b", { Ben: 2 }, { people: [1] })];
  await device.import(fileOf(games, { people: [{ id: 1, name: "Ada" }] }));
  expect(device.games()).toEqual(["Ada 1", "Ben 2"]);
});

test.each(["history-export-v1.json", "history-export-v1-people.json"])(
  "%s comes out as it went in",
  async (name) => {
    const [device, text] = [await newDevice(), readFileSync(`fixtures/formats/${name}`, "utf8")];
    expect(await device.import(text)).toMatchObject({ skipped: [], known: 0 });
    expect(JSON.parse(await device.export()).games).toMatchObject(JSON.parse(text).games);
  },
);

test("games go to a group under ids, once, and a daily try for one person", async () => {
  const { history, play, rename, outbox } = await newDevice();
  await play("a", played({ You: 1, Ben: 2 }), { playedAt: time(1) });
  await play(`daily-${DAY}`, played({ You: 3 }, { daily: DAY }), { playedAt: time(2) });
  await rename("You", "Ada");
  const ids = ["a", `daily-${DAY}`];
  const roster = ["Ada L", "Benny"].map((name, index) => ({ id: index + 7, name }));
  const ask = (own) => questionsForGroup(history, ids, { id: "g", roster, own });
  expect(await ask({ name: "Ada", person: 7 })).toMatchObject([
    { name: "Ada", suggested: 7, games: 2, rivals: [2] },
    { name: "Ben", suggested: "Ben" },
  ]);
  for (const there of [roster, roster.toReversed()]) {
    await addToGroup(history, ids, "g", new Map(there.map((one, at) => [at + 1, one])), {});
  }
  expect(await outbox()).toMatchObject([
    { id: "a", people: [7, 8] },
    { id: expect.stringContaining(`daily-${DAY}-`), people: [7] },
  ]);
  expect(await questionsForGroup(history, ["a"], { id: "g", roster })).toEqual([]);
  await play("b", played({ Ada: 1, Ben: 2 }));
  ids.push("b");
  expect(await ask()).toMatchObject([{ suggested: 7 }, { suggested: 8 }]);
});
