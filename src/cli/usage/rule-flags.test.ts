import { expect, test } from "vitest";
import { rulesFromFlags } from "./rule-flags.js";

test.each([
  [{ start: "b9" }, "the start cannot have tile 109: the box has tiles 1 to 9"],
  [{ start: "4-13", preset: "four-sided" }, "tile 13: the box has tiles 1 to 10"],
  [{ start: "7", tiles: "6" }, "tile 7: the box has tiles 1 to 6"],
  [{ start: "7", tiles: "5" }, "--tiles must be a whole number from 6 to 12"],
])("a start is held against the box in use: %j", (flags, cause) => {
  expect(() => rulesFromFlags(flags)).toThrow(cause);
});

test("a start replaces a preset's that the box is too small for", () => {
  expect(rulesFromFlags({ preset: "three-down", tiles: "6", start: "4-6" }).start).toEqual([
    4, 5, 6,
  ]);
});
