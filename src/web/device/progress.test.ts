import fc from "fast-check";
import { expect, test } from "vitest";
import { anyMatch } from "../../../test-support/arbitraries.js";
import { newRecord, replayRecord, withAction } from "../../record/record.js";
import { DEFAULT_RULES } from "../../rules/settings.js";
import { perTurnKeys, progressOf } from "./progress.js";

const START = newRecord(DEFAULT_RULES, [{ name: "Ada" }, { name: "Ben" }]);

test("progress is that of a fresh replay, whichever records were asked for before", () => {
  fc.assert(
    fc.property(anyMatch(3), fc.array(fc.nat(), { maxLength: 6 }), (match, cuts) => {
      for (const cut of cuts) {
        const record = { ...match, actions: match.actions.slice(0, cut % match.actions.length) };
        const progress = progressOf(record);
        expect(progress.game).toEqual(replayRecord(record).value);
        if (cut % 3 === 0) expect(progress).toEqual(progressOf(structuredClone(record)));
      }
    }),
    { numRuns: 30 },
  );
});

test("a different action in the same place is played, not the remembered one", () => {
  const rolled = withAction(START, { roll: [3, 5] });
  expect(progressOf(withAction(rolled, { shut: [8] })).lastShut).toEqual([8]);
  expect(progressOf(withAction(rolled, { shut: [2, 6] })).game.open).toEqual([1, 3, 4, 5, 7, 8, 9]);
});

test("the standings keep their identity until a turn ends", () => {
  let record = START;
  const first = perTurnKeys(progressOf(record));
  const unchanged = [{ roll: [1, 1] }, { shut: [2] }, { roll: [1, 1] }].map((action) => {
    record = withAction(record, action);
    return perTurnKeys(progressOf(record)).every((part, index) => part === first[index]);
  });
  expect(unchanged).toEqual([true, true, false]);
});

test("an online table's moves are played on from the last, not from the start", () => {
  const sent = (actions) => ({ ...START, players: structuredClone(START.players), actions });
  const rolled = [{ open: [1] }, { roll: [3, 5] }];
  const { turns } = progressOf(sent(rolled));
  // A tap is shown ahead of the answer, as a new object each time, and then comes from the server.
  for (let copy = 0; copy < 10; copy++) {
    const progress = progressOf(sent([...rolled, { shut: [8] }]));
    expect(progress.lastShut).toEqual([8]);
    expect(progress.turns).toBe(turns);
  }
});

test("a renamed player is not remembered under the old name", () => {
  progressOf(START);
  const players = [{ name: "Ada" }, { name: "Cy" }];
  expect(progressOf({ ...START, players }).names).toEqual(["Ada", "Cy"]);
});
