import { expect, test } from "vitest";
import { randomMatch } from "../../test-support/arbitraries.js";
import { seededRandom } from "../bots/seeded-random.js";
import { applyAction, legalMoves, newGame, PRESETS, review, unwrap } from "../index.js";
import { newRecord } from "../record/record.js";
import { rollDice } from "../rules/box/dice.js";
import { placeOf } from "./choices.js";
import { hintFor } from "./hint.js";
import { pastErrors } from "./past-errors.js";
import { puzzlesFor } from "./puzzles.js";

function costOf({ game, goal, tempting }) {
  const { choices } = hintFor(game, goal);
  return choices[placeOf(tempting, choices)].cost;
}

test.each([
  ...["classic", "full-house", "two-tiles", "match-the-dice", "digits", "jackpot"],
  ...["four-sided", "two-rows", "either-die", "three-down", "best-of-three", "count-up"],
])("in every %s puzzle the natural choice is wrong", (preset) => {
  const puzzles = Object.values(puzzlesFor(PRESETS[preset])).flat();
  expect(puzzles.length).toBeGreaterThan(0);
  expect(new Set(puzzles.map(({ key }) => key)).size).toBe(puzzles.length);
  for (const puzzle of puzzles) {
    expect(costOf(puzzle)).toBeGreaterThan(0);
    expect(puzzle.tempting.tiles).toEqual(legalMoves(puzzle.game)[0]);
  }
});

test("the classic game has puzzles of every difficulty", () => {
  for (const puzzles of Object.values(puzzlesFor(PRESETS.classic))) {
    expect(puzzles.length).toBeGreaterThanOrEqual(5);
  }
});

test("a player's errors become puzzles, and nobody else's", () => {
  const match = randomMatch({ ...PRESETS.classic, format: "rounds", shutWins: false }, 2, 1);
  const puzzles = pastErrors(match, [1]);
  expect(puzzles).toHaveLength(review(match).players[1].errors);
  expect(puzzles.length).toBeGreaterThan(0);
  for (const puzzle of puzzles) expect([puzzle.game.seat, costOf(puzzle) > 0]).toEqual([1, true]);
});

test("an estimate never sets a puzzle", () => {
  const match = randomMatch(PRESETS.race, 4, 1);
  expect(review(match).exact).toBe(false);
  const exact = pastErrors(match, [0, 1, 2, 3]).map(({ game, goal }) => hintFor(game, goal).exact);
  expect(new Set(exact)).toEqual(new Set([true]));
});

test("a move that a hint advised for shutting the box is not an error to put right", () => {
  const random = seededRandom("advised");
  const rules = { ...PRESETS.classic, format: "rounds", rounds: 20, shutWins: false };
  const actions = [];
  for (let game = newGame(rules); !game.outcome; game = unwrap(applyAction(game, actions.at(-1)))) {
    const { tiles, dice } = hintFor(game, "shut").choices[0];
    actions.push(tiles ? { shut: tiles } : { roll: rollDice(dice, random) });
  }
  const record = { ...newRecord(rules, [{ name: "You" }]), actions };
  expect(pastErrors(record, [0]).length).toBeGreaterThan(0);
  expect(pastErrors({ ...record, hints: [...actions.keys()] }, [0])).toEqual([]);
});

test("an error that went against the hint still comes back", () => {
  const actions = [{ roll: [3, 5] }, { shut: [1, 2, 5] }, { roll: [1, 1] }];
  const record = { ...newRecord(PRESETS.classic, [{ name: "You" }]), actions, hints: [1] };
  expect(pastErrors(record, [0])).toHaveLength(1);
});
