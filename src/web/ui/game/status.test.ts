import { expect, test } from "vitest";
import { newRecord } from "../../../record/record.js";
import { PRESETS } from "../../../rules/presets.js";
import { progressOf } from "../../device/progress.js";
import { statusOf } from "./status.js";

const PLAYERS = [{ name: "Ada" }, { name: "Ben" }, { name: "Cy" }];

function statusAfter(rules, ...turns) {
  const record = { ...newRecord(rules, PLAYERS), actions: turns.map((open) => ({ open })) };
  return statusOf(progressOf(record), [], true);
}

test("a screen reader hears the running total, and each new round", () => {
  expect(statusAfter(PRESETS.race, [1], [2], [3]).spoken).toBe(
    "Round 2, ends past 45. Ada’s turn.",
  );
  expect(statusAfter(PRESETS.race, [1], [2], [3], [4]).spoken).toBe("Total 5. Ben’s turn.");
});

test.each([
  ["elimination", 9, "Ada scores 9. Ada has 9: out when the round ends."],
  ["elimination", 10, "Ada scores 9."],
  ["target", 8, "Ada scores 9. Ada has 9, so this round is the last."],
  ["target", 9, "Ada scores 9."],
  ["rounds", 1, "Ada scores 9."],
])("in %s with a target of %i, a 9 is told as: %s", (format, target, line) => {
  expect(statusAfter({ ...PRESETS.classic, format, target }, [9]).line).toBe(line);
});

test("the result of a pot accounts for every chip", () => {
  const turns = [1, 2, 3, 1, 2, 3, 1, 2, 3, 2, 1, 3, 2, 1, 3].map((tile) => [tile]);
  expect(statusAfter(PRESETS.pub, ...turns).spoken).toBe(
    "Game over. Ada wins! +4 is the most chips after 5 rounds. Ben gains 1 chip. Cy pays 5 chips.",
  );
});

test("when the dice pass, the move is its own player’s, and the next box is read out", () => {
  const actions = [{ roll: [3, 5] }, { shut: [8] }];
  const record = { ...newRecord({ ...PRESETS.classic, pass: "roll" }, PLAYERS), actions };
  expect(statusOf(progressOf(record), [], true, false)).toEqual({
    line: "Ada shut 8.\nThe dice pass to Ben.",
    spoken: "Open: 1, 2, 3, 4, 5, 6, 7, 8, 9.",
  });
});

test("on two rows, the covered tiles are read out apart from those within reach", () => {
  const actions = [{ roll: [3, 5] }, { shut: [1, 3, 4] }];
  const record = { ...newRecord({ ...PRESETS["two-rows"], tiles: 6 }, PLAYERS), actions };
  expect(statusOf(progressOf(record), [], true).spoken).toBe(
    "Open: 2, 5, 6, back 3, back 4, back 6. Open but covered: back 1, back 2, back 5.",
  );
});

test("a roll's several totals are said once", () => {
  const record = { ...newRecord(PRESETS["add-or-subtract"], PLAYERS), actions: [{ roll: [2, 5] }] };
  const lineFor = (acting: boolean) => statusOf(progressOf(record), [], acting).line;
  expect(lineFor(true)).toBe("Ada rolled 2 and 5.\nPick tiles that make 7 or 3.");
  expect(lineFor(false)).toBe("Ada rolled 2 and 5, for 7 or 3.");
});
