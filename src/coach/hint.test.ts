import fc from "fast-check";
import { expect, test } from "vitest";
import { anyMatch } from "../../test-support/arbitraries.js";
import { applyAction, legalDice, legalMoves, newGame, unwrap } from "../index.js";
import { ALL_ROLLS } from "../rules/box/dice.js";
import { describeAdvice, describeChances, describeReason } from "../text/hint.js";
import { chancesFor } from "./chances.js";
import { hintFor } from "./hint.js";
import { positionsOf } from "./positions.js";

const words = (hint) => `${describeAdvice(hint)} ${describeReason(hint)}`;
const after = (game, action) => unwrap(applyAction(game, action));

test("gives the best move, and a reason against the next best", () => {
  expect(words(hintFor({ ...newGame(), roll: [3, 5] }, "win"))).toMatch(/^Shut 8 rather than/);
  expect(words(hintFor({ ...newGame(), open: [1, 2] }, "score"))).toBe(
    "Roll one die rather than two dice. The next roll fits 18 times in 36 instead of 3.",
  );
  expect(words(hintFor(newGame(), "shut"))).toBe("Roll two dice. The rules leave no choice.");
});

test("plays to win: a move that is sure to beat the rival is called so", () => {
  const game = after(newGame({ scoring: "count" }, 2), { open: [1, 2, 3] });
  expect(words(hintFor({ ...game, open: [1, 2, 3, 9], roll: [1, 2] }, "win"))).toBe(
    "Shut 1 and 2 rather than 3. That wins the match, whatever is rolled next.",
  );
});

test("every hint ranks all legal choices, and its reason is true in the engine", () => {
  const small = anyMatch(3).filter(({ rules }) => rules.tiles <= 9 && rules.target <= 30);
  const kinds = new Set();
  fc.assert(
    fc.property(small, fc.constantFrom("score", "shut", "win"), (match, goal) => {
      for (const game of positionsOf(match).slice(0, -1)) {
        const hint = hintFor(game, goal);
        const { choices, reason, rival } = hint;
        kinds.add(reason.kind);
        expect(structuredClone(hint)).toEqual(hint);
        expect(choices).toHaveLength(legalMoves(game).length + legalDice(game).length);
        expect(choices[0].cost).toBe(0);
        expect(words(hint)).not.toMatch(/NaN|undefined| (\S+) instead of \1\.$/);
        if (reason.kind !== "fits") continue;
        const fitting = (choice) => {
          // The same player's next roll, even where the dice would pass first.
          const open = game.open.filter((tile) => !choice.tiles?.includes(tile));
          const next = { ...game, open, roll: null };
          const rolls = ALL_ROLLS[choice.dice ?? hintFor(next, goal).choices[0].dice];
          const fits = rolls.filter((roll) => after(next, { roll }).roll);
          return (fits.length * reason.outOf) / rolls.length;
        };
        expect([fitting(choices[0]), fitting(choices[rival])]).toEqual([
          reason.better,
          reason.worse,
        ]);
        expect(reason.better).toBeGreaterThan(reason.worse);
      }
    }),
    { numRuns: 60 },
  );
  expect(kinds.size).toBeGreaterThanOrEqual(5);
});

test("gives the chances of a dead roll, a shut box and each win", () => {
  const game = { ...after(newGame({}, 2), { open: [1] }), open: [3] };
  const lines = describeChances(chancesFor(game, "win"), ["Ada", "Ben"]);
  expect(lines.map(({ label, figure }) => [label, figure])).toEqual([
    ["Dead roll with one die", "83.3%"],
    ["Dead roll with two dice", "94.4%"],
    ["Shutting the box", "16.7%"],
    ["Ada: winning", "83.3%"],
    ["Ben: winning", "16.7%"],
  ]);
});
