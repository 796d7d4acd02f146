import { expect, test, vi } from "vitest";
import { newRecord } from "../../../record/record.js";
import { PRESETS } from "../../../rules/presets.js";
import { noteWorking, withWorkings } from "../../services/work-it-out/workings.js";
import { describeWorkings } from "./report.js";

vi.mock("../../services/storage/stored.js", () => ({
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

test("only the rolls that were worked out count", () => {
  expect(describeWorkings("late", played(ACTIONS), 0)).toBe("");
  noteWorking("late", ACTIONS.slice(0, 3), { isAdded: true, wrongTries: 0 });
  expect(describeWorkings("late", played(ACTIONS), 0)).toMatch(/1 of 1 roll right.*Brilliant/);
});

test("wrong tries that a table's server never saw go into the record", () => {
  for (const length of [1, 3])
    noteWorking("table", ACTIONS.slice(0, length), { isAdded: true, wrongTries: length });
  expect(withWorkings("table", played(ACTIONS)).actions[3]).toEqual({ shut: [9], wrongTries: 3 });
  expect(describeWorkings("table", played(ACTIONS), 0)).toMatch(/kept trying.*8 and 9 was tricky/);
});

test("a game from another device is judged by its record", () => {
  const record = played(ACTIONS.with(1, { shut: [8], wrongTries: 1 }));
  expect(describeWorkings("other", record, 0)).toMatch(/1 of 2 rolls.*8 was tricky/);
});
