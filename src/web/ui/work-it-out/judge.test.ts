import { expect, test } from "vitest";
import { startGame } from "../../../rules/game.js";
import { DEFAULT_RULES } from "../../../rules/settings.js";
import { judgeTap } from "./judge.js";

const rolled = (shut, roll) => ({ ...startGame({ ...DEFAULT_RULES, shut }, 1), roll });

test.each([
  ["faces", [3, 5], [], 4, "4 is not on a die, and it is not the total."],
  ["faces", [3, 5], [], 9, "9 is not on a die"],
  ["faces", [3, 5], [3], 2, "2 is not on a die"],
  ["faces", [3, 5], [3], 8, "3 + 8 makes 11, which is more than 8."],
  ["faces", [3], [], 2, "2 is less than 3."],
  ["one", [3, 5], [], 7, "7 is not on a die"],
  ["dice", [3, 5], [], 2, "2 is not on a die"],
  ["two", [3, 5], [1], 2, "1 + 2 makes 3, which is less than 8."],
])("under %s, a roll of %j with %j picked explains tile %i", (shut, roll, picked, tile, why) => {
  expect(judgeTap(rolled(shut, roll), picked, tile)).toEqual({
    picked: [],
    remark: expect.stringContaining(why),
    isWrong: true,
  });
});

test("where any tiles may add up, a set is not judged until it is full", () => {
  expect(judgeTap(rolled("any", [1, 3]), [], 2)).toEqual({ picked: [2] });
});
