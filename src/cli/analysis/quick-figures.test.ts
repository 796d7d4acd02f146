import { expect, test } from "vitest";
import { percent, points } from "../../text/figures.js";
import { quickPercent, quickPoints } from "./quick-figures.js";

test("the quick figures read as the page's do", () => {
  const scores = [0, 9.0412, 998.994, 999.996, 14761.33];
  expect(scores.map(quickPoints)).toEqual(scores.map((score) => points(score)));
  const chances = [0, 1e-6, 0.00011, 0.117, 0.99989, 0.99999, 1];
  expect(chances.map(quickPercent)).toEqual(chances.map((chance) => percent(chance, 2)));
});
