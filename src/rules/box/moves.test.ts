import fc from "fast-check";
import { expect, test } from "vitest";
import { anyRowRules } from "../../../test-support/arbitraries.js";
import { PRESETS } from "../presets.js";
import { ALL_ROLLS, randomBelow } from "./dice.js";
import { allowedDice, checkShut, legalSets, offeredDice } from "./moves.js";
import { scoreOf } from "./scoring.js";
import { fullBox, setOf, sumOf, tilesOf } from "./tiles.js";

const rules = (changes) => ({ ...PRESETS.classic, ...changes });
const moves = (shut, roll) =>
  legalSets(rules({ shut }), fullBox(9), roll).map((set) => tilesOf(set).join("+"));

test.each([
  ["any", [3, 5], ["8", "1+7", "2+6", "3+5", "1+2+5", "1+3+4"]],
  ["two", [3, 5], ["8", "1+7", "2+6", "3+5"]],
  ["dice", [3, 5], ["8", "3+5"]],
  ["dice", [4, 4], ["8"]],
  ["dice", [5], ["5"]],
  ["one", [3, 5], ["8", "5", "3"]],
  ["one", [6, 6], ["6"]],
])("under %s, %j shuts %j", (shut, roll, expected) => expect(moves(shut, roll)).toEqual(expected));

test("a roll can shut four tiles", () => expect(moves("any", [4, 6])).toContain("1+2+3+4"));

test.each([
  ["sum", 12, 23],
  ["digits", 246, 11012],
  ["count", 3, 3],
])("%s scoring", (scoring, first, second) => {
  const scores = [[2, 4, 6], [1, 10, 12], []].map((open) => scoreOf(scoring, setOf(open)));
  expect(scores).toEqual([first, second, 0]);
});

test("fifty rounds of the highest digit score add up exactly", () => {
  const highest = scoreOf("digits", fullBox(12));
  expect(highest).toBe(123456789101112);
  expect(BigInt(sumOf(Array(50).fill(highest)))).toBe(123456789101112n * 50n);
});

test.each([
  [{}, [1, 7], [2]],
  [{}, [2, 4, 6], [1, 2]],
  [{ oneDie: "automatic" }, [2, 4, 6], [1]],
  [{ oneDie: "never" }, [1], [2]],
  [{ oneDieWhen: "low-total" }, [3, 4], [2]],
  [{ oneDieWhen: "low-total" }, [2, 4], [1, 2]],
  [{ tiles: 6 }, [1, 2, 3, 4, 5, 6], [1, 2]],
])("with %j and %j open, the dice are %j", (changes, open, dice) => {
  expect(allowedDice(rules(changes), setOf(open))).toEqual(dice);
});

test("a roll that cannot fit is not offered, unless it is the only one", () => {
  expect(offeredDice(rules({}), setOf([1]))).toEqual([1]);
  expect(offeredDice(rules({ shut: "one" }), setOf([1]))).toEqual([1, 2]);
  expect(offeredDice(rules({ oneDie: "never" }), setOf([1]))).toEqual([2]);
});

function isLegal({ shut, operations }, tiles, roll) {
  const [a, b] = roll;
  const made = { add: a + b, subtract: Math.abs(a - b), multiply: a * b };
  const addsUp = operations.some((operation) => sumOf(tiles) === (b ? made[operation] : a));
  if (shut === "any") return addsUp;
  if (shut === "two") return addsUp && tiles.length <= 2;
  if (tiles.length === 1) return addsUp || (shut !== "dice" && roll.includes(tiles[0]));
  return shut !== "one" && tiles.join() === roll.toSorted().join();
}

test("legal moves equal a search of every subset", () => {
  const anyRoll = fc.constantFrom(...ALL_ROLLS[1], ...ALL_ROLLS[2]);
  fc.assert(
    fc.property(anyRowRules, fc.nat(4095), anyRoll, (house, bits, roll) => {
      const open = bits & fullBox(house.tiles);
      const subsets = [];
      for (let set = open; set > 0; set = (set - 1) & open) subsets.push(set);
      const expected = subsets.filter((set) => isLegal(house, tilesOf(set), roll));
      expect(legalSets(house, open, roll)).toEqual(expected);
      expect(subsets.filter((set) => checkShut(house, open, roll, tilesOf(set)).ok)).toEqual(
        expected,
      );
    }),
    { numRuns: 500 },
  );
});

test("a word from the uneven tail is drawn again", () => {
  const words = [2 ** 32 - 1, 2 ** 32 - 4, 2 ** 32 - 5];
  expect(randomBelow(6, () => words.shift())).toBe(5);
  expect(words).toEqual([]);
});
