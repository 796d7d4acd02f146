import fc from "fast-check";
import { expect, test } from "vitest";
import { tilesOf } from "../rules/box/tiles.js";
import { describeProblem, unwrap } from "../text/problems.js";
import { parseNumberList, parseTileList } from "./typed-lists.js";

test.each([
  "1,3,4",
  "1 3 4",
  "1+3+4",
  " 4, 3 + 1 ",
  "1,3-4",
  "1, 3 – 4",
  "１，３，４",
  "1、3、4",
  "١،٣،۴",
  "[1, 3, 4]",
])("%j is 1, 3, 4", (text) => {
  expect(tilesOf(unwrap(parseTileList(text, { tiles: 9 })))).toEqual([1, 3, 4]);
});

test.each([
  ["13", "there is no tile 13"],
  ["1-99999999999", "there is no tile 99999999999"],
  ["0-3", "there is no tile 0"],
  ["1-3,2", "tile 2 is repeated"],
  ["six", '"six" is not a number'],
  ["1.5", '"1.5" is not a number'],
  ["6-1", "write 1-6, not 6-1"],
  ["1-", '"1-" is not a number'],
])("%j is refused", (text, cause) => {
  expect(describeProblem(parseTileList(text, { tiles: 12 }).error)).toContain(cause);
});

test("dice may repeat, and have no ranges", () => {
  expect(unwrap(parseNumberList("3+3"))).toEqual([3, 3]);
  expect(parseNumberList("3-5").ok).toBe(false);
});

test("any text gives tiles of the box or a refusal in words", () => {
  const nearList = fc.string({ unit: fc.constantFrom(..."0123456789,+- .e") });
  fc.assert(
    fc.property(fc.oneof(nearList, fc.string({ unit: "binary" })), (text) => {
      const tiles = parseTileList(text, { tiles: 9 });
      if (tiles.ok) expect(tiles.value >> 9).toBe(0);
      else expect(describeProblem(tiles.error)).toMatch(/tile|number/);
    }),
    { numRuns: 3000 },
  );
});
