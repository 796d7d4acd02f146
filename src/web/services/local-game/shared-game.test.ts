import { expect, test } from "vitest";
import { newRecord } from "../../../record/record.js";
import { PRESETS } from "../../../rules/presets.js";
import { continues, modeOf, recordToShare } from "./shared-game.js";

const game = (actions, changes = {}) => ({
  ...newRecord(PRESETS.classic, [{ name: "Ada" }, { name: "Ben" }]),
  actions,
  ...changes,
});
const ROLL = { roll: [3, 5] };

test.each([
  ["screen", [ROLL]],
  ["own-dice", [ROLL]],
  ["own-dice", []],
  ["real-box", []],
  ["real-box", [{ open: [3] }]],
])("a game played as %s comes back as that (%#)", (mode, actions) => {
  expect(modeOf(recordToShare({ record: game(actions), mode }))).toBe(mode);
});

test("a way of playing that is unknown, or does not fit the record, is passed over", () => {
  expect(modeOf(game([ROLL], { playMode: "real-box" }))).toBe("screen");
  expect(modeOf(game([ROLL], { playMode: 7 }))).toBe("screen");
});

test("a record continues a game only if it has its rules, its players and all its actions", () => {
  const actions = [ROLL, { shut: [8] }];
  const candidates = [
    game([ROLL]),
    game(actions, { hints: [1] }),
    game([]),
    game([{ roll: [4, 4] }, { shut: [8] }]),
    game(actions, { rules: PRESETS.digits }),
    game(actions, { players: [{ name: "Ada" }, { name: "Cy" }] }),
  ];
  expect(candidates.filter((later) => continues(later, game([ROLL])))).toEqual(
    candidates.slice(0, 2),
  );
});
