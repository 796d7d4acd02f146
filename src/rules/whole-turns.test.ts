import { expect, test } from "vitest";
import { applyAction, describeProblem, newGame, replay, review, unwrap } from "../index.js";

const after = (rules, actions) =>
  actions.reduce((game, action) => unwrap(applyAction(game, action)), newGame(rules, 3));
const refusal = (rules, actions, action) => applyAction(after(rules, actions), action).error;
const PASS = { pass: "roll" };

test("a score ends a turn and names no tiles, and 0 is a shut box", () => {
  expect(after({}, [{ score: 12 }])).toMatchObject({
    seat: 1,
    totals: [12, 0, 0],
    endedTurn: { seat: 0, open: null, score: 12 },
  });
  expect(after({}, [{ score: 0 }]).outcome).toEqual({ winners: [0], reason: "shut-box" });
  expect(after({ format: "pot" }, [{ score: 5 }, { score: 0 }]).chips).toEqual([-2, 4, -2]);
});

test.each([
  [{}, [1, 45], [46, -1, 1.5, "3", null]],
  [{ start: [4, 5, 9] }, [4, 9, 18], [1, 6, 19]],
  [{ scoring: "digits", tiles: 12 }, [246, 11012, 123456789101112], [21, 20, 99]],
  [{ scoring: "count" }, [9], [10]],
  [{ rows: 2 }, [1, 135], [134, 136]],
])("a score is legal only if some box has it: %j", (rules, legal, illegal) => {
  for (const score of legal) expect(after(rules, [{ score }]).totals[0]).toBe(score);
  for (const score of illegal) expect(refusal(rules, [], { score }).code).toBe("no-such-score");
});

test("another seat's whole turn leaves the dice, and their roll, where they were", () => {
  const game = after(PASS, [{ roll: [1, 2] }, { score: 9, seat: 2 }]);
  expect(game).toMatchObject({ seat: 0, roll: [1, 2], totals: [0, 0, 9] });
  expect(
    after(PASS, [
      { open: [9], seat: 1 },
      { score: 4, seat: 0 },
    ]).seat,
  ).toBe(2);
  expect(unwrap(applyAction(game, { shut: [3] })).endedTurn).toBeNull();
  const points = after({ ...PASS, format: "points" }, [{ score: 5, seat: 1 }]).points;
  expect(points).toEqual([0, 40, 0]);
});

test.each([
  [{}, [], { score: 9, seat: 1 }, /seat 1, counted from 0, has no turn/],
  [PASS, [{ score: 9, seat: 1 }], { open: [9], seat: 1 }, /has no turn/],
  [PASS, [], { score: 9, seat: 3 }, /seat must be a whole number from 0 to 2/],
  [PASS, [{ roll: [1, 2] }, { shut: [3] }], { score: 9, seat: 0 }, /start of a turn/],
  [{}, [{ roll: [1, 2] }], { score: 9 }, /start of a turn/],
  [{}, [], { open: [1], score: 9 }, /exactly one/],
])("a whole turn is refused with its cause: %j %j %j", (rules, actions, action, cause) => {
  expect(describeProblem(refusal(rules, actions, action))).toMatch(cause);
});

test("a score that another program noted beside a move stays a note, and review passes over a score", () => {
  const actions = [{ score: 9 }, { roll: [1, 2], score: 45 }, { shut: [3], score: 42 }];
  const record = { version: 1, players: [{ name: "Ada" }, { name: "Ben" }], actions };
  expect(replay(record).totals).toEqual([9, 0]);
  expect(review(record).steps.map(({ action }) => action)).toEqual([1, 2]);
});
