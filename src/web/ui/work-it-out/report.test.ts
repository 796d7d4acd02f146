import { readFileSync } from "node:fs";
import { expect, test, vi } from "vitest";
import { readRecord } from "../../../index.js";
import { newRecord } from "../../../record/record.js";
import { PRESETS } from "../../../rules/presets.js";
import { noteWorking, shutAfter, withWorkings } from "../../device/work-it-out/workings.js";
import { describeWorkings } from "./report.js";

vi.mock("../../device/storage/stored.js", () => ({
  stored(_name, _schema, initial) {
    const kept = {
      value: initial(),
      update: (change) => Object.assign(kept, { value: change(kept.value) }),
    };
    return kept;
  },
}));

const ACTIONS = [{ roll: [3, 5] }, { shut: [8] }, { roll: [4, 5] }, { shut: [9] }];
const played = (actions) => ({ ...newRecord(PRESETS.classic, [{ name: "Ada" }]), actions });

const RIGHT = { isAdded: true, wrongTries: 0 };
const report = (game, record) => describeWorkings(game, record).join();

test("only the rolls that were worked out count", () => {
  expect(describeWorkings("late", played(ACTIONS))).toEqual([]);
  noteWorking("late", ACTIONS.slice(0, 3), RIGHT);
  expect(report("late", played(ACTIONS))).toMatch(/1 of 1 roll right.*Brilliant/);
});

test("wrong tries that a table's server never saw go into the record", () => {
  for (const length of [1, 3])
    noteWorking("table", ACTIONS.slice(0, length), { isAdded: true, wrongTries: length });
  expect(withWorkings("table", played(ACTIONS)).actions[3]).toEqual({
    shut: [9],
    workedOut: true,
    wrongTries: 3,
  });
  expect(report("table", played(ACTIONS))).toMatch(/kept trying.*8 and 9 was tricky/);
});

test("a game that moves to another device counts the rolls of both", () => {
  const record = readRecord(readFileSync("fixtures/formats/record-sums-v1.json", "utf8"));
  const actions = [...record.actions, { roll: [1, 1] }];
  noteWorking("moved", actions, RIGHT);
  const later = { ...record, actions: [...actions, shutAfter("moved", actions, [2])] };
  for (const game of ["moved", "a third device"])
    expect(report(game, later)).toMatch(/2 of 4 rolls.*7 and 8 was tricky/);
});

test("a record with wrong tries and no marks counts all of that seat's rolls", () => {
  const record = played(ACTIONS.with(1, { shut: [8], wrongTries: 1 }));
  expect(report("other", record)).toMatch(/1 of 2 rolls.*8 was tricky/);
  noteWorking("other", ACTIONS.slice(0, 3), RIGHT);
  expect(report("other", record)).toMatch(/1 of 2 rolls.*8 was tricky/);
});

test("a roll that a computer finished is not the player's", () => {
  noteWorking("timer", ACTIONS.slice(0, 1), RIGHT);
  expect(report("timer", played(ACTIONS.with(1, { shut: [8], cover: "timer" })))).toBe("");
});
