import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { ROOT, scratchFolder, shutTheBox } from "../../test-support/command.js";

const GAME = join(ROOT, "examples/game.json");
const UNFINISHED = join(ROOT, "examples/unfinished.json");

test("referees every reference match, a line each", () => {
  const lines = readFileSync(join(ROOT, "fixtures/reference/matches.jsonl"), "utf8");
  const matches = lines
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  const folder = scratchFolder();
  const files = matches.map(({ record }, index) => {
    writeFileSync(join(folder, `${index}.json`), JSON.stringify(record));
    return join(folder, `${index}.json`);
  });
  const printed = shutTheBox(["replay", "--json", ...files])
    .stdout.trim()
    .split("\n");
  expect(printed.map((line) => JSON.parse(line))).toEqual(
    matches.map(({ result }, index) => ({ file: files[index], ...result })),
  );
});

test("a bad file fails the command but does not hide the others", () => {
  const { status, stdout, stderr } = shutTheBox(["replay", GAME, "-", UNFINISHED], {
    input: '{"version":1,"players":[{"name":"A"}],"actions":[{"shut":[1]}]}',
  });
  expect(status).toBe(1);
  expect(stderr).toMatch(/^error: standard input: action 1: [^\n]+\n$/);
  expect(stdout).toMatch(/Ada wins!.*Unfinished: Ben’s turn/s);
});

test.each([
  ["replay", "history", "web game's History"],
  ["review", "history", "web game's History"],
  ["replay", "group", "web game's Groups"],
  ["verify", "group", "web game's Groups"],
])("%s says where the export of a %s belongs", (command, kind, place) => {
  const file = join(ROOT, `fixtures/formats/${kind}-export-v1.json`);
  expect(shutTheBox([command, file])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining(place),
  });
});

test("the sheet of a long match adds up its early rounds", () => {
  const actions = Array(10)
    .fill([{ open: [1] }, { open: [2, 3] }])
    .flat();
  const players = [{ name: "Ada" }, { name: "Ben" }];
  const input = JSON.stringify({
    version: 1,
    rules: { format: "pot", rounds: 10 },
    players,
    actions,
  });
  expect(shutTheBox(["replay", "-"], { input }).stdout.split("\n").slice(1, 4)).toEqual([
    "Player  R1–3  R4  R5  R6  R7  R8  R9  R10  Total  Chips",
    "Ada        3   1   1   1   1   1   1    1     10    +10  winner",
    "Ben       15   5   5   5   5   5   5    5     50    −10",
  ]);
});

test.each([
  ["lists", `${"[".repeat(4e6)}${"]".repeat(4e6)}`],
  ["objects", `${'{"":'.repeat(1.6e6)}0${"}".repeat(1.6e6)}`],
  ["lists after many others", `[${"[],".repeat(2.7e6)}${"[".repeat(100)}${"]".repeat(101)}`],
])("8 MB of %s nested past the limit are refused within a 256 MB heap", (_, input) => {
  const env = { ...process.env, NODE_OPTIONS: "--max-old-space-size=256" };
  expect(shutTheBox(["replay", "-"], { input, env })).toMatchObject({
    status: 1,
    stderr: "error: standard input: it is nested deeper than the limit of 100 levels\n",
  });
});

test("verify holds anything but a history to the limit of a record, without parsing it", () => {
  const { status, stderr } = shutTheBox(["verify", "-"], { input: "x".repeat(11_000_000) });
  expect([status, stderr]).toEqual([1, expect.stringContaining("limit of 10 MB")]);
});
