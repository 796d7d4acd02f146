import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { pureGroup } from "../../../test-support/pure-group.js";
import { atOnce } from "../../ledger/steps.js";
import { admitLine } from "../archive.js";
import { emptyGroup } from "../state.js";
import { championsView } from "./champions.js";

const rollOf = (group) =>
  atOnce(championsView(group, { now: Date.parse("2026-04-01"), timeZone: "UTC" }));

test("the roll keeps an evening that has ended, and follows its results", () => {
  const { group, send, enter } = pureGroup(["Ada", "Ben", "Cy"]);
  send("evening-drawn", { people: [1, 2, 3], rules: {} });
  enter({ Ada: 3, Ben: 1, Cy: 5 }, { heat: { evening: 1, table: 1, game: 0 } });
  send("evening-ended");
  send("evening-drawn", { people: [1, 2, 3], rules: {} });
  expect(rollOf(group)).toMatchObject({
    periods: [{ period: "2026-03", champions: [2] }],
    evenings: [{ id: 1, champion: 2 }],
  });
  expect(send("withdrawn", { result: "1", seen: 1 })).toBe("new");
  expect(rollOf(group)).toEqual({ periods: [], evenings: [] });
});

test("the evenings of an export of version 1 are on the roll", () => {
  const group = emptyGroup();
  const { entries } = JSON.parse(readFileSync("fixtures/formats/group-export-v1.json", "utf8"));
  for (const line of entries) admitLine(group, line);
  expect(rollOf(group).evenings).toMatchObject([{ id: 2 }]);
});
