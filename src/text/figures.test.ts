import { expect, test } from "vitest";
import { chips, oneIn, percent, points, valueFigure } from "./figures.js";

test("only what is impossible or certain reads as 0% or 100%", () => {
  const chances = [0, 1e-6, 0.0967, 0.99999, 1];
  expect(chances.map((chance) => percent(chance))).toEqual([
    "0%",
    "<0.1%",
    "9.7%",
    ">99.9%",
    "100%",
  ]);
});

test("long odds are whole numbers", () => {
  expect([0, 0.0002, 0.0695, 0.4, 0.5].map((chance) => oneIn(chance))).toEqual([
    "never",
    "1 in 5,000",
    "1 in 14",
    "1 in 2.5",
    "1 in 2",
  ]);
});

test("points and chips never show a signed zero", () => {
  expect([points(11.663), points(14761.33), valueFigure(0, "points")]).toEqual([
    "11.66",
    "14761",
    "0.00",
  ]);
  expect([0.25, -1, -0.001, 0.001].map((amount) => chips(amount))).toEqual([
    "+0.25",
    "−1.00",
    "0.00",
    "0.00",
  ]);
});
