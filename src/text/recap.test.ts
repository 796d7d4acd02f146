import { expect, test } from "vitest";
import { describeRecap } from "./recap.js";

const NAMES = ["Ada", "Ben"];
const player = (luck, cost, turns = 1) => ({
  turns,
  luck,
  cost,
  decisions: 4,
  errors: cost > 0 ? 1 : 0,
});
const recap = (players, seat?, exact = true) =>
  describeRecap({ players, yardstick: 1, exact }, NAMES, seat);

test("one person is told of their own game", () => {
  expect(recap([player(0.5, 0), player(-0.5, 0.1)], 1)).toBe(
    "Unlucky dice, and 1 error in 4 decisions.",
  );
});

test("company is told who had the dice and who played best, unless they were level", () => {
  expect(recap([player(0.5, 0.1), player(-0.5, 0)])).toBe("Best dice: Ada. Best play: Ben.");
  expect(recap([player(0, 0), player(0.1, 0)])).toBe("Best dice: Ben. No errors.");
});

test("an estimate is marked, and a game without dice has no line", () => {
  expect(recap([player(0, 0)], 0, false)).toBe(
    "Luck and errors are estimates. Ordinary dice, and no error in 4 decisions.",
  );
  expect(recap([player(0, 0, 0)], 0, false)).toBe("");
});
