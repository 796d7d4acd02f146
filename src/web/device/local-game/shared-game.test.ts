import { expect, test } from "vitest";
import { newRecord } from "../../../record/record.js";
import { recordOf, sheetOf } from "../../../record/sheet/in-record.js";
import { withEntries } from "../../../record/sheet/sheet.js";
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

test("a sheet is continued only by one that has its scores out of order too", () => {
  const blank = game([], { players: [{ name: "Ada" }, { name: "Ben" }, { name: "Cy" }] });
  const [ada, ben, cy] = [0, 1, 2].map((column) => ({ column, round: 0, open: [column + 1] }));
  const sheet = (...entries) => recordOf(withEntries(sheetOf(blank), entries), blank);
  expect(continues(sheet(ben, cy), sheet(ben))).toBe(true);
  expect(continues(sheet(ada, ben), sheet(ben))).toBe(true);
  expect(continues(sheet(ben), sheet(ben, cy))).toBe(false);
  expect(continues(sheet({ ...ben, open: [] }), sheet(ben))).toBe(false);
  expect(continues(blank, sheet(ben))).toBe(false);
});
