import { expect, test } from "vitest";
import { readRecord, replay } from "../../../index.js";
import { platesOf } from "./plates.js";

function plates(rules, turns, ...actions) {
  const players = ["Ada", "Ben", "Cy"].map((name) => ({ name }));
  const all = [...turns.map((open) => ({ open })), ...actions];
  return platesOf(replay(readRecord({ version: 1, rules, players, actions: all })));
}

const SHUT_9 = [{ roll: [4, 5] }, { shut: [9] }];

test("the score follows the open tiles, under the rules in force", () => {
  expect(plates({}, [])).toEqual(["Score 45"]);
  expect(plates({}, [], ...SHUT_9)).toEqual(["Score 36"]);
  expect(plates({ scoring: "digits" }, [], ...SHUT_9)).toEqual(["Score 12345678"]);
  expect(plates({ rows: 2 }, [])).toEqual(["Score 135"]);
});

test("the round's lowest score is there to beat, until the match is over", () => {
  expect(plates({}, [[5], [3, 4]], ...SHUT_9)).toEqual(["Score 36", "5 to beat"]);
  expect(plates({ shutWins: false }, [[]], ...SHUT_9)).toEqual(["Score 36", "0 to match"]);
  expect(plates({}, [[5], [3, 4], [8]])).toEqual(["Score 8"]);
});

test("where totals decide, the last round shows what is left of the gap", () => {
  const rules = { format: "rounds", rounds: 2 };
  expect(plates(rules, [[9]], ...SHUT_9)).toEqual(["Score 36"]);
  expect(plates(rules, [[9], [2], [1], [4]], ...SHUT_9)).toEqual(["Score 36", "11 to beat"]);
  expect(plates(rules, [[1], [9], [1], [4]], ...SHUT_9)).toEqual(["Score 36"]);
});

test.each(["wins", "pot"])("in %s, every round has its score to beat", (format) => {
  expect(plates({ format }, [[5]], ...SHUT_9)).toEqual(["Score 36", "5 to beat"]);
  expect(plates({ format }, [[1], [2], [3], [7]], ...SHUT_9)).toEqual(["Score 36", "7 to beat"]);
});

test("in points, the tiles earn, and there is a score to beat once a rival has reached the target", () => {
  const upTo = (target) => plates({ format: "points", target }, [[5]], ...SHUT_9);
  expect(upTo(41)).toEqual(["Score 36", expect.stringContaining("9")]);
  expect(upTo(40)).toEqual([...upTo(41), "5 to beat"]);
});
