import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { anyRules } from "../../../../test-support/arbitraries.js";
import { PRESETS } from "../../../rules/presets.js";
import { describeProblem } from "../../../text/problems.js";
import { flipped, pathTo, readExploration, withChanges } from "./explorer-link.js";

const reopened = (state) => readExploration(pathTo(state).replace("explorer/", ""));

test("opens a link of version 1, and writes it the same", () => {
  const link = readFileSync("fixtures/formats/explorer-link-v1.txt", "utf8").trim();
  const state = readExploration(link.replace("#/explorer/", ""));
  expect(state).toEqual({
    view: "compare",
    rules: { ...PRESETS.classic, tiles: 10, shut: "two" },
    goal: "shut",
    open: [1, 2, 3, 5, 6, 8],
    roll: [3, 5],
    versus: [2, 6],
    players: 3,
    strategies: ["greedy"],
    turns: 0,
    seed: 0,
    others: [PRESETS.pub, { ...PRESETS.classic, tiles: 7, scoring: "count" }],
  });
  expect(`#/${pathTo(state)}`).toBe(link);
});

test("any run of changes leaves a state that its own link brings back", () => {
  const change = fc.oneof(
    fc.record({ rules: anyRules }),
    fc.record({
      strategies: fc.shuffledSubarray(["random", "greedy", "shut"], { minLength: 1, maxLength: 2 }),
      turns: fc.constantFrom(0, 10, 1e6),
      seed: fc.nat(2 ** 32 - 1),
    }),
    fc.record({ open: fc.subarray([1, 2, 3, 4, 5, 6]) }),
    fc.record({ roll: fc.array(fc.integer({ min: 1, max: 6 }), { minLength: 1, maxLength: 2 }) }),
    fc.record({ versus: fc.subarray([1, 2, 3, 4, 5, 6], { minLength: 1, maxLength: 2 }) }),
  );
  fc.assert(
    fc.property(fc.array(change), (changes) => {
      const state = changes.reduce(withChanges, readExploration(""));
      expect(reopened(state)).toEqual(state);
    }),
  );
});

test("a larger box keeps what was shut, and opens its new tiles", () => {
  const state = withChanges(readExploration("open=1-3"), { rules: PRESETS["full-house"] });
  expect(state.open).toEqual([1, 2, 3, 10, 11, 12]);
});

test.each([
  ["v=2", "newer release"],
  ["tiles=13", "tiles must be a whole number from 6 to 12"],
  ["colour=red", 'unknown rule "colour"'],
  ["open=1,10", "there is no tile 10"],
  ["open=1,x", '"x" is not a number'],
  ["roll=7,1", "a die shows 1 to 6, not 7"],
  ["roll=3", "one die is allowed only when"],
  ["roll=3,5&versus=1,2", "1 + 2 makes 3, but the roll is 8"],
  ["versus=8", "there is no roll"],
  ["goal=win", "goal must be score or shut"],
  ["strategies=lucky", "strategies must be random"],
  ["strategies=random,greedy,shut", "from 1 to 2, not 3"],
  ["turns=11", "turns must be"],
  ["seed=x", "seed must be a whole number"],
  ["view=x", "view must be"],
  ["players=1", "players must be a whole number from 2 to 40"],
  ["with=nothing", "with must be classic"],
  ["with=tiles%3D2", "tiles must be"],
  ["with=pub&".repeat(6), "from 1 to 5, not 6"],
])("refuses %s by its cause", (query, cause) => {
  let refusal = "";
  try {
    readExploration(query);
  } catch (error) {
    refusal = describeProblem(error.problem);
  }
  expect(refusal).toContain(cause);
});

test("a link without open tiles starts where a turn does, and one with them keeps them", () => {
  const threeDown = readExploration("start=4,5,6,7,8,9");
  expect(threeDown.open).toEqual([4, 5, 6, 7, 8, 9]);
  const allOpen = withChanges(threeDown, { open: [1, 2, 3, 4, 5, 6, 7, 8, 9] });
  expect(reopened(allOpen).open).toHaveLength(9);
  expect(readExploration("rows=2").open).toHaveLength(18);
  expect(withChanges(readExploration(""), { rules: PRESETS["two-rows"] }).open).toHaveLength(18);
});

test("on two rows, neither a tap nor a link puts a back tile down behind an open one", () => {
  const state = readExploration("rows=2&open=1+109+108");
  expect(flipped(state, 109)).toEqual([108]);
  expect(flipped(state, 1)).toEqual([108, 109]);
  expect(flipped(state, 3)).toEqual([1, 3, 107, 108, 109]);
  expect(() => readExploration("rows=2&open=1")).toThrow("down-behind-open");
});
