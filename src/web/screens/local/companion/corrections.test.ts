import { expect, test } from "vitest";
import { readRecord } from "../../../../index.js";
import { progressOf } from "../../../services/progress.js";
import { correctTurn } from "./corrections.js";

function correct(entries, index, open) {
  const record = readRecord({
    version: 1,
    rules: { format: "elimination", target: 10 },
    players: ["A", "B", "C"].map((name) => ({ name })),
    actions: entries.map((tiles) => ({ open: tiles })),
  });
  const corrected = correctTurn(record, progressOf(record).turns[index], open);
  const cells = (turns) => turns.map(({ seat, score }) => `${"ABC"[seat]}${score}`).join(" ");
  return [cells(progressOf(corrected.record).turns), cells(corrected.dropped)];
}

const sheet = [[1], [2], [3], [4], [5], [6]];

test("a correction keeps the entries around it", () => {
  expect(correct(sheet, 1, [4])).toEqual(["A1 B4 C3 A4 B5 C6", ""]);
});

test("a player who is now out loses later entries, which never slide to a neighbour", () => {
  expect(correct(sheet, 1, [9, 1])).toEqual(["A1 B10 C3 A4 C6", "B5"]);
});

test("a match that now ends earlier drops the rest", () => {
  expect(correct(sheet, 3, [])).toEqual(["A1 B2 C3 A0", "B5 C6"]);
});

test("a player who is now back in has to play before the entries that followed", () => {
  expect(correct([[1], [9, 1], [3], [4], [6]], 1, [2])).toEqual(["A1 B2 C3 A4", "C6"]);
});
