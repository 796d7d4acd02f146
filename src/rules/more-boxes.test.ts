import { describe, expect, test } from "vitest";
import { MORE_BOXES } from "../../test-support/reference.js";
import {
  applyAction,
  legalMoves,
  newGame,
  PRESETS,
  readRecord,
  replay,
  unwrap,
  writeRecord,
} from "../index.js";

const after = (rules, players, ...actions) =>
  actions.reduce((game, action) => unwrap(applyAction(game, action)), newGame(rules, players));
const refusalOf = (game, action) => applyAction(game, action).error?.code;

test.each(MORE_BOXES.filter(({ record }) => record))(
  "referees $record.rules as a separate program does",
  ({ record, result }) => {
    const { outcome, ...game } = replay(record);
    expect({ ...game, finished: outcome !== null, winners: outcome.winners }).toMatchObject(result);
  },
);

test.each([
  [{ format: "points", scoring: "digits" }, /points.*digits/],
  [{ rows: 2, tiles: 10 }, /rows.*9 tiles/],
  [{ rows: 2, scoring: "digits" }, /rows.*digits/],
  [{ rows: 2, start: [1] }, /rows.*start/],
  [{ rows: 2, shut: "faces" }, /rows.*shut any or two/],
  [{ rows: 2, operations: ["add", "multiply"] }, /rows.*operations add/],
  [{ operations: [] }, /one operation/],
  [{ operations: ["divide"] }, /operations must be add, subtract or multiply/],
  [{ operations: "add" }, /operations must be a list/],
  [{ rows: 3 }, /rows must be/],
  [{ start: [] }, /start needs/],
  [{ start: [10] }, /start cannot have tile 10/],
  [{ start: "4-9" }, /start must be a list/],
])("refuses %j by name", (rules, cause) => {
  expect(() => newGame(rules)).toThrow(cause);
});

test("operations may come in any order, and a refusal names every total", () => {
  const game = after({ operations: ["Multiply", "add", "subtract"] }, 1, { roll: [2, 5] });
  expect(game.rules.operations).toEqual(["add", "subtract", "multiply"]);
  expect(() => unwrap(applyAction(game, { shut: [4] }))).toThrow("the roll is 7, 3 or 10");
});

test("a double has no difference, so a first roll can be dead", () => {
  expect(after({ operations: ["subtract"] }, 1, { roll: [4, 4] }).totals).toEqual([45]);
});

test("rules are whole, and have one spelling", () => {
  const usual = {
    start: [9, 8, 7, 6, 5, 4, 3, 2, 1],
    rows: 1,
    backTiles: "Next-Roll",
    pass: "turn",
  };
  expect(newGame(usual)).toStrictEqual(newGame());
  expect(newGame({}).rules).toMatchObject({ ...usual, start: null, backTiles: "next-roll" });
  expect(newGame({ ...PRESETS.classic, tiles: 12 }).open).toHaveLength(12);
  const record = {
    version: 1,
    rules: { start: [6, 4], pass: "ROLL" },
    players: [{ name: "A" }],
    actions: [],
  };
  expect(readRecord(writeRecord(record)).rules).toEqual({
    ...PRESETS.classic,
    start: [4, 6],
    pass: "roll",
  });
});

test("either die: a 3 and a 5 shut one, both or the total, and a double has no pair", () => {
  expect(legalMoves(after({ shut: "faces" }, 1, { roll: [3, 5] }))).toEqual([
    [8],
    [3, 5],
    [5],
    [3],
  ]);
  expect(legalMoves(after({ shut: "faces" }, 1, { roll: [4, 4] }))).toEqual([[8], [4]]);
});

test("a real box cannot leave open a tile that starts down", () => {
  expect(refusalOf(newGame(PRESETS["three-down"]), { open: [1, 4] })).toBe("already-shut");
});

describe("two rows", () => {
  test("a back tile waits for the one in front, or with same-roll falls with it", () => {
    const tenth = (backTiles) => after({ rows: 2, backTiles }, 1, { roll: [4, 6] });
    expect(refusalOf(tenth("next-roll"), { shut: [1, 109] })).toBe("covered-tile");
    expect(refusalOf(tenth("same-roll"), { shut: [1, 109] })).toBeUndefined();
    expect(refusalOf(tenth("same-roll"), { shut: [2, 107, 1] })).toBe("covered-tile");
  });

  test("both tiles of one number make a set", () => {
    const game = after({ rows: 2 }, 1, { roll: [3, 3] }, { shut: [6] }, { roll: [4, 4] });
    expect(legalMoves(game)).toContainEqual([4, 104]);
  });

  test("front tiles count twice, and none is open before a back tile that is down", () => {
    const { open } = newGame({ rows: 2 });
    expect(after({ rows: 2 }, 1, { open }).totals).toEqual([135]);
    expect(after({ rows: 2, scoring: "count" }, 1, { open }).totals).toEqual([18]);
    expect(refusalOf(newGame({ rows: 2 }), { open: [1] })).toBe("down-behind-open");
  });
});

test("passing the dice skips whoever is stuck, and the last player rolls on alone", () => {
  const actions = [{ roll: [4, 4] }, { shut: [8] }, { open: [5] }, { roll: [1, 1] }, { shut: [2] }];
  const game = after({ pass: "roll" }, 3, ...actions);
  expect(game).toMatchObject({
    seat: 0,
    open: [1, 2, 3, 4, 5, 6, 7, 9],
    roundScores: [null, 5, null],
  });
  const alone = [
    { roll: [1, 2] },
    { shut: [3] },
    { roll: [1, 1] },
    { roll: [1, 1] },
    { shut: [2] },
  ];
  expect(after({ pass: "roll" }, 3, ...actions, ...alone)).toMatchObject({
    seat: 0,
    totals: [0, 5, 43],
  });
});
