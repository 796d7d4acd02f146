import { expect, test } from "vitest";
import { tallyTries, withWrongTries } from "./tries.js";

const actions = [
  { roll: [3, 5] },
  withWrongTries({ shut: [8] }, 2),
  { roll: [4, 4] },
  withWrongTries({ shut: [1, 7] }, 0),
  { roll: [6, 5] },
  withWrongTries({ shut: [2, 9] }, 1),
  { roll: [3] },
  { shut: [3], wrongTries: "many" },
  { roll: [1] },
];

test("counts answered rolls, and ranks totals by how often they were missed", () => {
  expect(actions[3]).toEqual({ shut: [1, 7] });
  expect(tallyTries(actions)).toEqual({
    rolls: 4,
    rightFirstTime: 2,
    tricky: [
      { total: 11, rolls: 1, missed: 1 },
      { total: 8, rolls: 2, missed: 1 },
    ],
    facts: [],
  });
});

test("can count some shuts alone", () => {
  expect(tallyTries(actions, (index) => index === 3)).toEqual({
    rolls: 1,
    rightFirstTime: 1,
    tricky: [],
    facts: [],
  });
});

test("a fact is the same whichever die came first, and one die makes none", () => {
  const { facts } = tallyTries([
    { roll: [4, 6] },
    withWrongTries({ shut: [10] }, 2, ["subtract", "multiply"]),
    { roll: [6, 4] },
    withWrongTries({ shut: [2] }, 3, ["multiply"]),
    { roll: [3] },
    withWrongTries({ shut: [3] }, 1, ["add"]),
  ]);
  expect(facts).toEqual([
    { operation: "multiply", dice: [6, 4], missed: 2 },
    { operation: "subtract", dice: [6, 4], missed: 1 },
  ]);
});
