import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { realBoxGame } from "../../test-support/group-client.js";
import { pureGroup } from "../../test-support/pure-group.js";
import { summarise } from "../ledger/summary.js";
import { recordOf, sheetOf } from "../record/sheet/in-record.js";
import { withLatecomer } from "../record/sheet/line-up.js";
import { assertOk } from "../rules/result.js";
import { ARCHIVE_END, ARCHIVE_START, archiveLine } from "./archive.js";
import { ArchiveReader } from "./archive-reader.js";
import { GROUP_LIMITS } from "./limits.js";
import { load } from "./log.js";
import { emptyGroup } from "./state.js";
import { challengeView } from "./views/challenges.js";
import { groupView } from "./views/group.js";
import { resultsPage } from "./views/results.js";

const EXPORT = readFileSync("fixtures/formats/group-export-v1.json", "utf8");

test("a game whose players are one person now can go back to being withdrawn, but not count", () => {
  const { send, enter } = pureGroup(["Ada", "Bob", "Cy"]);
  enter({ Ada: 1, Bob: 2 });
  send("withdrawn", { result: 1, seen: 1 });
  send("corrected", { result: 1, seen: 2, record: realBoxGame({ Ada: 1, Cy: 2 }) });
  send("merged", { person: 2, into: 1 });
  expect(send("restored", { result: 1, seen: 3, to: 0 })).toBe("played-together");
  expect(send("restored", { result: 1, seen: 3, to: 1 })).toBe("new");
});

test("results follow a person through a new name and a merge, which can be undone", () => {
  const { send, enter, wins } = pureGroup(["Ada", "Bob"]);
  enter({ Ada: 1, Bob: 2 });
  enter({ Ada: 2, Robert: 1 });
  expect(send("merged", { person: 1, into: 2 })).toBe("played-together");
  expect(send("renamed", { person: 1, name: "bob" })).toBe("name-taken");
  send("renamed", { person: 1, name: "Ada L" });
  send("merged", { person: 2, into: 3 });
  enter({ ada: 2, bob: 1 });
  expect(enter({ Bob: 1, Robert: 2 })).toBe("illegal");
  expect(wins()).toEqual(["Robert 2/3", "Ada L 1/3"]);
  send("readmitted", { person: 2 });
  send("joined", { names: ["Ada"] });
  enter({ Ada: 1 });
  expect(wins()).toEqual(["Robert 1/1", "Bob 1/2", "Ada L 1/3", "Ada 0/1"]);
});

test("computers and removed people have no row, and a namesake is somebody new", () => {
  const { send, enter, wins } = pureGroup();
  const players = [{ name: "Ada" }, { name: "Ada", bot: "greedy" }];
  enter({}, { record: { ...realBoxGame({ a: 2, b: 1 }), players } });
  enter({ Ada: 1, Bo: 2 });
  send("removed", { person: 2 });
  send("corrected", { result: 2, seen: 1, record: realBoxGame({ Ada: 1, Bo: 3 }) });
  expect(wins()).toEqual(["Ada 1/2"]);
  enter({ Bo: 1 });
  expect(wins()).toEqual(["Ada 1/2", "Bo 0/1"]);
  expect(send("readmitted", { person: 2 })).toBe("name-taken");
  send("removed", { person: 3 });
  send("joined", { names: ["bo"] });
  expect(wins()).toEqual(["Ada 1/2"]);
  send("renamed", { person: 4, name: "Bo B" });
  send("readmitted", { person: 2 });
  expect(wins()).toEqual(["Ada 1/2", "Bo 0/1"]);
});

test("a correction keeps each seat's person, whoever bears their name by then", () => {
  const { send, enter, wins } = pureGroup(["Ada", "Sam", "Samuel"]);
  const correct = (result, players, tiles) => {
    const record = { ...realBoxGame(tiles), players: players.map((name) => ({ name })) };
    return send("corrected", { result, seen: 1, record });
  };
  enter({ Sam: 1, Ada: 2 });
  enter({ Sam: 1, Samuel: 2 });
  send("removed", { person: 2 });
  send("renamed", { person: 3, name: "Sam" });
  expect(correct(1, ["Ada", "Sam"], { a: 3, b: 1 })).toBe("new");
  expect(correct(2, ["Sam", "Sam"], { a: 1, b: 3 })).toBe("new");
  expect(wins()).toEqual(["Ada 0/1", "Sam 0/1"]);

  enter({ Adah: 1, Sam: 2 });
  send("merged", { person: 4, into: 1 });
  correct(3, ["Ada", "Sam"], { a: 1, b: 3 });
  send("readmitted", { person: 4 });
  expect(wins()).toEqual(["Adah 1/1", "Ada 0/1", "Sam 0/2"]);
});

test("a daily try counts once through a new name and a merge, and anew on the next day", () => {
  const { send, enter, wins } = pureGroup(["Ada", "Bo"]);
  const daily = (name, day = "2026-03-08", tile = 4) =>
    enter({}, { record: { ...realBoxGame({ [name]: tile }), daily: day } });
  daily("Ada");
  send("renamed", { person: 1, name: "Ada L" });
  expect(daily("Ada L")).toBe("none");
  send("merged", { person: 1, into: 2 });
  expect([daily("Bo"), daily("Bo", "2026-03-08", 1)]).toEqual(["none", "none"]);
  daily("Bo", "2026-03-09");
  expect(wins()).toEqual(["Bo 0/2"]);
});

test("a daily try counts once for each person, and a withdrawn result is not sent back in", () => {
  const { send, enter, wins } = pureGroup();
  const daily = (name) =>
    enter({}, { record: { ...realBoxGame({ [name]: 4 }), daily: "2026-03-08" } });
  expect(["Ada", "ADA", "Bo"].map(daily)).toEqual(["new", "none", "new"]);
  send("withdrawn", { result: 1, seen: 1 });
  expect(enter({ Ada: 4 }, { id: "1" })).toBe("none");
  expect(wins()).toEqual(["Bo 0/1"]);
});

test("standings are by period and rules, and results come fifty at a time", () => {
  const { group, enter, wins } = pureGroup();
  for (let game = 0; game < 50; game++)
    enter({ Ada: 1, Bo: 2 }, { playedAt: "2026-02-28T23:59:59" });
  enter(
    {},
    {
      playedAt: "2026-03-01T01:00:00+01:00",
      record: { ...realBoxGame({ Ada: 12, Bo: 2 }), rules: { tiles: 12 } },
    },
  );
  const march = Date.UTC(2026, 2);
  expect(wins({ to: march })).toEqual(["Ada 50/50", "Bo 0/50"]);
  expect(wins({ from: march })).toEqual(["Bo 1/1", "Ada 0/1"]);
  expect(wins({ rules: "classic tiles=12" })).toEqual(["Bo 1/1", "Ada 0/1"]);
  expect(resultsPage(group, "member", {})).toMatchObject({
    results: { length: 50, 0: { number: 51 } },
    more: true,
  });
  expect(resultsPage(group, "member", { before: 2 })).toMatchObject({
    results: [{ number: 1 }],
    more: false,
  });
});

test("each limit is refused by its name", () => {
  const { group, send, enter } = pureGroup(
    Array.from({ length: GROUP_LIMITS.people }, (_, id) => `P${id}`),
  );
  expect([send("joined", { names: ["One more"] }), enter({ P1: 1, Other: 2 })]).toEqual(
    Array(2).fill("too-many-people"),
  );
  enter({ P1: 1 });
  for (let seen = 1; seen < GROUP_LIMITS.changesToAResult; seen++)
    send("restored", { result: 1, seen, to: 0 });
  expect(send("withdrawn", { result: 1, seen: GROUP_LIMITS.changesToAResult })).toBe(
    "too-many-changes",
  );
  group.weight = GROUP_LIMITS.weight;
  expect(enter({ P1: 1 })).toBe("group-too-large");
  Object.assign(group, { weight: 0, disk: GROUP_LIMITS.bytes - 300 });
  expect(enter({ P1: 1 })).toBe("group-too-large");
  group.entries = GROUP_LIMITS.entries;
  expect(enter({ P1: 1 })).toBe("too-many-entries");
  group.results.length = GROUP_LIMITS.results;
  expect(enter({ P1: 1 })).toBe("too-many-results");
});

const readArchive = (text) => new ArchiveReader().read(Buffer.from(text), true);

test("an export of version 1 opens whole, and is no larger than its group counts it", () => {
  const log = readArchive(EXPORT).value;
  const group = emptyGroup();
  for (const entry of log) load(group, entry);
  expect(groupView(group, "organiser")).toMatchObject({
    name: "The Crown & Anchor",
    people: [
      ...["Ada", "Bo", "Zoë", "Devi", "Eve"].map((name) => ({ name })),
      { name: "Bob", mergedInto: 2 },
    ],
    results: 3,
    evening: { id: 2, left: [5], champion: 3 },
  });
  expect(challengeView(group, group.challenges[0], "organiser", [])).toMatchObject({
    scores: [{ turns: [13, 12] }],
    best: 25,
  });
  const written = ARCHIVE_START + log.map(archiveLine).join("") + ARCHIVE_END;
  expect(JSON.parse(written)).toMatchObject({ version: 2, entries: { length: log.length } });
  expect(readArchive(written).value).toEqual(log);
  expect(Buffer.byteLength(written)).toBeLessThan(group.bytes);
});

test("a file that is no export, or has a bad entry, is refused whole", () => {
  const faultOf = (text) => readArchive(text).error;
  expect(faultOf(JSON.stringify(realBoxGame({ Ada: 1 })))).toEqual({ code: "not-an-export" });
  expect(faultOf(EXPORT.replace('"version":1', '"version":3')).problem.code).toBe("newer-version");
  expect(faultOf(EXPORT.replace('"open":[2]', '"open":[20]'))).toMatchObject({
    code: "illegal",
    entry: 4,
  });
  expect(faultOf(EXPORT.replace('"founded"', '"named"'))).toEqual({
    code: "not-an-export",
    entry: 1,
  });
});

test("someone who had no turn has no total", () => {
  const { group, enter } = pureGroup();
  enter({}, { record: { ...realBoxGame({ Ada: 1, Bo: 1 }), actions: [{ open: [] }] } });
  const [{ changes }] = resultsPage(group, "watch", {}).results;
  expect(changes[0].game.seats.map(({ total }) => total)).toEqual([0, null]);
});

test("a latecomer's given scores are in that match's total, and in no figure of their own", () => {
  const begun = realBoxGame({ Ada: 2, Bo: 3 });
  const record = { ...begun, rules: { ...begun.rules, format: "rounds", rounds: 2 } };
  const joined = recordOf(assertOk(withLatecomer(sheetOf(record), "Cy", "given")), record);
  const actions = [...joined.actions, { score: 7 }, { score: 8 }, { score: 9 }];
  const { seats } = summarise({ ...joined, actions });
  expect(seats[2]).toMatchObject({ total: 12, turns: 1, scored: 9, best: 9 });
});

test("a daily box leaves the usual rules as they were", () => {
  const { enter, view } = pureGroup();
  const record = realBoxGame({ Ada: 1 });
  enter({}, { record: { ...record, rules: { ...record.rules, tiles: 12 } } });
  expect(enter({}, { record: { ...record, daily: "2026-03-08" } })).toBe("new");
  expect(view().usualRules.tiles).toBe(12);
});
