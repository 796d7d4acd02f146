import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { realBoxGame } from "../../test-support/group-client.js";
import { pureGroup } from "../../test-support/pure-group.js";
import { parseNewName } from "../rules/players.js";
import { admitLine } from "./archive.js";
import { ArchiveReader } from "./archive-reader.js";
import { parseEvent } from "./events.js";
import { GROUP_LIMITS } from "./limits.js";
import { admit } from "./log.js";
import { resultsPage } from "./views/results.js";

const STAMP = { at: "2026-03-08T19:30:00.000Z", role: "member" } as const;
const HUGE = `Zoe${"\u0301\u0323".repeat(60_000)}`;
const numbered = (length: number, first = 0) =>
  Array.from({ length }, (_, index) => `P${first + index}`);

test("a name of too many bytes is refused wherever it enters, and the longest emoji are not", () => {
  const { send, enter } = pureGroup(["Ada"]);
  const players = [{ name: "Ada" }, { name: HUGE, bot: "greedy" }];
  expect([
    send("joined", { names: [HUGE] }),
    send("renamed", { person: 1, name: HUGE }),
    enter({ [HUGE]: 1 }),
    enter({}, { record: { ...realBoxGame({ a: 2, b: 1 }), players } }),
  ]).toEqual(Array(4).fill("illegal"));
  expect(parseNewName(HUGE).error).toEqual({ code: "large-name", maxBytes: 1000 });
  expect(send("joined", { names: ["👩🏽‍❤️‍💋‍👨🏿".repeat(24)] })).toBe("new");
});

test("such names from a file are stored whole, shown short, and still tell people apart", () => {
  const { group, wins } = pureGroup();
  const other = `${HUGE}\u0302`;
  const joined = admitLine(group, { type: "joined", ...STAMP, names: [HUGE] });
  expect(joined.value.event).toContain(HUGE);
  for (const id of ["a", "b"]) {
    const record = realBoxGame({ [HUGE]: 1, [other]: 2 });
    const entry = admitLine(group, { type: "entered", ...STAMP, id, playedAt: STAMP.at, record });
    expect(entry.value.record).toContain(other);
  }
  expect(wins().join()).toMatch(/^Zoe…\w{8} 2\/2,Zoe…\w{8} 0\/2$/);
  expect(JSON.stringify(resultsPage(group, "member", {})).length).toBeLessThan(5000);
});

test("a page ends early where results have many seats in many versions", () => {
  const { group, send, enter } = pureGroup();
  for (let result = 1; result <= 3; result++) {
    enter(Object.fromEntries(numbered(40).map((name) => [name, 1])));
    for (let seen = 1; seen < 30; seen++) send("restored", { result, seen, to: 0 });
  }
  const pages = [Infinity, 2].map((before) => resultsPage(group, "member", { before }));
  expect(pages).toMatchObject([
    { results: [{ number: 3 }, { number: 2 }], more: true },
    { results: [{ number: 1 }], more: false },
  ]);
});

test("pupils cannot fill a class, and a removal frees a place", () => {
  const { group, send } = pureGroup();
  group.isClass = true;
  const { joinedByPupils, people } = GROUP_LIMITS;
  const join = (names: string[]) => admit(group, parseEvent("joined", STAMP, { names }).value);
  expect(join(numbered(joinedByPupils)).ok).toBe(true);
  expect(join(["Ada"]).error).toEqual({ code: "too-many-people", limit: joinedByPupils });
  expect(join(["P1"]).ok).toBe(true);
  expect(send("joined", { names: numbered(people - joinedByPupils, joinedByPupils) })).toBe("new");
  expect(send("joined", { names: ["Ada"] })).toBe("too-many-people");
  send("removed", { person: 1 });
  expect(send("joined", { names: ["Ada"] })).toBe("new");
  expect(send("readmitted", { person: 1 })).toBe("too-many-people");
});

test("an import that would not fit in memory is refused", () => {
  const file = readFileSync("fixtures/formats/group-export-v1.json");
  expect(new ArchiveReader(2000).read(file, true).error).toMatchObject({
    code: "group-too-large",
    limit: 2000,
  });
});
