import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { ROOT, shutTheBox } from "../../test-support/command.js";

function run(line, options) {
  const { status, stdout, stderr } = shutTheBox(line.split(" "), { cwd: ROOT, ...options });
  expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
  return stdout;
}

function json(line, options) {
  const output = run(`${line} --json`, options);
  expect(output).toMatch(/^.+\n$/);
  return JSON.parse(output);
}

const near = (value) => expect.closeTo(value, 4);

describe("solve", () => {
  test("prints the figures of the rule sheets, with a histogram", () => {
    const output = run("solve --preset automatic");
    expect(output).toContain("11.6632");
    expect(output).toContain("1 in 14.39");
    expect(output).toMatch(/ 0 +6\.95% +█+/);
  });

  test("takes a board and a goal, and gives fractions", () => {
    expect(json("solve --open 5 --goal shut --exact")).toMatchObject({
      dice: 1,
      expectedScore: near(25 / 6),
      distribution: [
        { score: 0, chance: near(1 / 6) },
        { score: 5, chance: near(5 / 6) },
      ],
      exact: { expectedScore: "25/6", shutChance: "1/6" },
    });
  });

  test("groups digit scores by their length", () => {
    expect(run("solve --tiles 12 --scoring digits")).toMatch(/14 digits +0\.08%/);
  });
});

describe("advise", () => {
  test("ranks every move, and none on a dead roll", () => {
    const { moves } = json("advise --open 1-9 --roll 3+5");
    expect(moves.map(({ tiles }) => tiles.join("+"))).toEqual([
      "8",
      "1+7",
      "3+5",
      "2+6",
      "1+2+5",
      "1+3+4",
    ]);
    expect(json("advise --open 9 --roll 1,1")).toEqual({ moves: [] });
    expect(run("advise --open 9 --roll 1,1")).toContain("dead roll");
  });

  test("plays to win in a record", () => {
    const advice = json("advise examples/unfinished.json");
    expect(advice).toMatchObject({ seat: 1, goal: "win", exact: true });
    expect(advice.moves[0]).toMatchObject({ tiles: [8], winShare: near(0.5546) });
    expect(run("advise examples/unfinished.json")).toContain("Ben rolled 8");
  });

  test("weighs one die against two before a roll", () => {
    const record = JSON.parse(readFileSync(join(ROOT, "examples/unfinished.json"), "utf8"));
    const input = JSON.stringify({ ...record, actions: record.actions.slice(0, 10) });
    expect(json("advise -", { input }).diceChoices.map(({ dice }) => dice)).toEqual([1, 2]);
    expect(run("advise -", { input })).toMatch(/One die.*\nTwo dice/);
  });
});

describe("odds", () => {
  test("gives win shares, or chips for a pot", () => {
    expect(json("odds --players 2")).toEqual({
      exact: true,
      winShare: [near(0.5015), near(0.4985)],
    });
    expect(json("odds --players 2 --preset pub")).toEqual({
      exact: true,
      expectedChips: [expect.any(Number), expect.any(Number)],
    });
  });

  test("marks an estimate", () => {
    expect(json("odds --players 3 --preset race").exact).toBe(false);
    expect(run("odds --players 3 --preset race")).toContain("estimates");
    expect(run("odds --players 3")).not.toContain("estimates");
  });
});

test("simulate repeats itself from a seed", () => {
  const line = "simulate --strategy Greedy --turns 1e4 --seed 7";
  expect(run(line)).toBe(run(line));
  expect(run(line)).toMatch(/Average score +[\d.]+ +[\d.]+ to [\d.]+/);
  expect(json(line)).toMatchObject({
    turns: 10_000,
    meanScore: expect.closeTo(11.3, 0),
    shutRate: expect.closeTo(0.09, 1),
  });
});

test("strategy lists every board, as a table, CSV or JSON", () => {
  const { boards } = json("strategy");
  expect(boards).toHaveLength(511);
  expect(boards[0].moves.find(({ total }) => total === 10).tiles).toEqual([1, 9]);
  const rows = run("strategy --csv").trim().split("\n");
  expect(rows).toHaveLength(1 + boards.flatMap(({ moves }) => moves).length);
  expect(rows[9]).toMatch(/^1 2 3 4 5 6 7 8 9,2,2,10,,1 9,[\d.]+,[\d.]+$/);
  expect(run("strategy --preset jackpot")).toMatch(/Open .* 1\+1 .* 6\+6\n/);
});

test.each([
  ["solve --open 13", "no tile 13"],
  ["solve --open 1,1", "tile 1 is repeated"],
  ["solve --goal win", "--goal must be score or shut"],
  ["advise --open 1-9 --roll 7,1", "not 7"],
  ["advise --roll 8", "not 8: give each die and not the total"],
  ["advise --open 1-9 --roll 3", "one die is allowed only"],
  ["advise --open 1,2 --roll 1,2 --one-die automatic", "require one die"],
  ["advise --open 1-9", "--roll"],
  ["advise examples/game.json", "already over"],
  ["advise examples/unfinished.json --tiles 12", "--tiles cannot go with a game record"],
  ["advise missing.json", "no such file"],
  ["odds --players 41", "1 to 40 players"],
  ["odds --players 1 --preset pub", "at least 2"],
  ["simulate --turns 0", "--turns must be a whole number"],
  ["simulate --strategy clever", "--strategy must be"],
  ["strategy --csv --json", "either --csv or --json"],
])("%s is refused", (line, cause) => {
  const { status, stdout, stderr } = shutTheBox(line.split(" "), { cwd: ROOT });
  expect({ status, stdout }).toEqual({ status: 1, stdout: "" });
  expect(stderr).toMatch(/^error: .+\n$/);
  expect(stderr).toContain(cause);
});
