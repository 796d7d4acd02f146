import { expect, test } from "vitest";
import type { ResultChange } from "../../../../group/api.js";
import { lastChange, undoTarget } from "../../../../ledger/ledger.js";
import { newRecord } from "../../../../record/record.js";
import { DEFAULT_RULES } from "../../../../rules/settings.js";
import { standingFigure } from "../../../../text/score.js";
import { changeTo, type ShownResult, type Version, versionAfter, withChanges } from "./versions.js";

/** Ada shuts the box, so Ben has no turn. */
const record = {
  ...newRecord(DEFAULT_RULES, [{ name: "Ada" }, { name: "Ben" }]),
  actions: [{ open: [] }],
};
const playedAt = "2026-03-08T12:00:00.000Z";
const first = versionAfter({
  type: "entered",
  change: "a",
  id: "one",
  playedAt,
  record,
}) as Version;
const held: ShownResult = {
  number: 1,
  id: "one",
  changes: [first],
  heat: null,
  record,
  people: [1, 2],
};

test("someone who had no turn has a dash, beside a real 0", () => {
  expect(first.game.seats.map((seat) => standingFigure(DEFAULT_RULES, seat.standing))).toEqual([
    "0",
    "–",
  ]);
});

test("waiting changes show once each, in their order, and leave nothing to undo after an Undo", () => {
  const withdrawal: ResultChange = { type: "withdrawn", ...changeTo(held) };
  const withdrawn = withChanges(held, [withdrawal]);
  const undo: ResultChange = { type: "restored", ...changeTo(withdrawn), to: 0 };
  const shown = withChanges(held, [undo, withdrawal, withdrawal]);
  expect(shown.changes.map((version) => version.withdrawn)).toEqual([false, true, false]);
  expect(shown.record).toBe(record);
  expect(undoTarget(shown.changes)).toBeNull();
});

test("a change that another has overtaken is not shown as made", () => {
  const late: ResultChange = { type: "withdrawn", ...changeTo(held) };
  const corrected = withChanges(held, [{ type: "corrected", ...changeTo(held), record }]);
  expect(lastChange(withChanges(corrected, [late])).kind).toBe("corrected");
});
