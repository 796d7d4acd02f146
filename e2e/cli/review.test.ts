import { expect, test } from "vitest";
import { ROOT, shutTheBox } from "../../test-support/command.js";

const review = (...args: string[]) => shutTheBox(["review", ...args], { cwd: ROOT }).stdout;

test("for goal score, luck and cost lead from the average to each total", () => {
  const line = review("examples/game.json", "--goal", "Score", "--json");
  expect(line).toMatch(/^[^\n]+\n$/);
  const totals = JSON.parse(line).players.map(({ luck, cost }) => 11.0092 - luck + cost);
  expect(totals).toEqual([expect.closeTo(5, 3), expect.closeTo(13, 3)]);
});

test("judges by the win unless told otherwise, and explains each error", () => {
  const text = review("examples/game.json");
  expect(text).toContain("Judged by the chance of winning.");
  expect(text).toMatch(/Blunder at action 15: Ben shut 1, 2 and 5.*\n {2}Better was 8\./);
});

test("lists every action on request, in an unfinished game too", () => {
  const text = review("examples/unfinished.json", "--all");
  expect(text).toContain("Ben: No finished turn");
  expect(text).toMatch(/^14 +Ben .* roll 2 6/m);
});
