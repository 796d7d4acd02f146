import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { evaluate } from "../../src/index.js";
import { ROOT, scratchFolder, shutTheBox } from "../../test-support/command.js";

const run = (...args: string[]) => shutTheBox(args, { cwd: ROOT });

test("compare gives exact figures in the order asked, and losses that add up", () => {
  const { strategies } = JSON.parse(
    run("compare", "./examples/fewest-tiles.mjs", "casual", "shut", "Score", "--json").stdout,
  );
  expect(strategies.map(({ name }) => name)).toEqual([
    "./examples/fewest-tiles.mjs",
    "casual",
    "shut",
    "Score",
  ]);
  expect(strategies[1].expectedScore).toBeCloseTo(evaluate({}, "casual").expectedScore, 10);
  for (const { expectedScore, loss } of strategies)
    expect(expectedScore - loss).toBeCloseTo(11.0092, 4);
  expect(strategies[3].costliest).toEqual([]);
  expect(strategies[1].costliest[0]).toMatchObject({
    open: [1, 2, 3, 4, 5, 6, 7, 8, 9],
    best: { tiles: [expect.any(Number)] },
  });
});

test.each([
  ["export default 3", "its default export must be a strategy"],
  ["export default () => [1]", "makes 1, but the roll is"],
  ["export default () => { throw new Error('no idea') }", "no idea"],
  ["export default async ({ moves }) => moves[0]", "must be a list, but found a promise"],
  ["export default (", "Unexpected end"],
])("compare names the file and the cause for: %s", (code, cause) => {
  const path = join(scratchFolder(), "my strategy #1.mjs");
  writeFileSync(path, code);
  const { status, stderr } = run("compare", path);
  expect(status).toBe(1);
  expect(stderr).toMatch(/^error: .*my strategy #1.mjs: [^\n]*\n$/);
  expect(stderr).toContain(cause);
});

test("compare lists what it takes in place of a misspelt strategy", () => {
  expect(run("compare", "gredy").stderr).toMatch(
    /^error: gredy: no such strategy: .*greedy.*mine.mjs\n$/,
  );
});

test("solve, simulate and compare print rows for a spreadsheet", () => {
  expect(run("solve", "--preset", "two-rows", "--open", "b1", "--csv").stdout).toMatch(
    /^score,chance,expectedScore,shutChance\n0,0\.1666\d+,0\.8333/,
  );
  expect(
    run("simulate", "--start", "12", "--tiles", "12", "--turns", "1", "--seed", "=1", "--csv")
      .stdout,
  ).toBe(`score,count,share,turns,meanScore,shutRate,seed\n12,1,1,1,12,0,"'=1"\n`);
  expect(run("compare", "score", "--csv").stdout).toMatch(
    /^name,expectedScore,shutChance,loss\nscore,11\.009/,
  );
});

test("a back tile is typed b9 or 109, in flags and in the terminal game", () => {
  const advice = (open) =>
    JSON.parse(
      run("advise", "--rows", "2", "--open", open, "--roll", "4,5", "--json").stdout,
    ).moves.map(({ tiles }) => tiles);
  expect(advice("B9 b1")).toEqual([[109]]);
  expect(advice("109,1")).toEqual([]);
  const { stdout } = shutTheBox(
    ["play", "--rows", "2", "--seed", "1", "--save", join(scratchFolder(), "game.json")],
    { input: "\nb1\n" },
  );
  expect(stdout).toContain("The back 1 is out of reach");
});
