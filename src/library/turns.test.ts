import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { anyRowRules } from "../../test-support/arbitraries.js";
import { plainTurn } from "../../test-support/plain-solver.js";
import { REFERENCE_TURNS } from "../../test-support/reference.js";
import { ALL_ROLLS } from "../rules/box/dice.js";
import { allowedDice, legalSets } from "../rules/box/moves.js";
import { scoreOf } from "../rules/box/scoring.js";
import { setOf, sumOf, tilesOf } from "../rules/box/tiles.js";
import { PRESETS } from "../rules/presets.js";
import { advise, solve } from "./turns.js";

function expectNear(found, wanted) {
  expect(Math.abs(found - wanted)).toBeLessThanOrEqual(1e-9 * Math.abs(wanted));
}

const anyGoal = fc.constantFrom("score", "shut");
const anyBoard = (mostTiles) =>
  fc
    .tuple(anyRowRules, fc.integer({ min: 6, max: mostTiles }), fc.integer({ min: 1, max: 4095 }))
    .map(([rules, tiles, bits]) => ({
      rules: { ...rules, tiles },
      open: bits % 2 ** tiles || 2 ** tiles - 1,
    }));

describe("solve", () => {
  test.each(REFERENCE_TURNS)("matches the reference $line", ({ rules, goal, ...wanted }) => {
    const found = solve(rules, { goal });
    expectNear(found.expectedScore, wanted.expectedScore);
    expectNear(found.shutChance, wanted.shutChance);
  });

  test.each([
    [PRESETS.automatic, "11.6632", "14.39", "268.43"],
    [PRESETS.classic, "11.0092", "10.34", "214.48"],
  ])("gives the figures of rule sheets, and of a free choice: %#", (rules, mean, nine, twelve) => {
    expect(solve(rules).expectedScore.toFixed(4)).toBe(mean);
    expect((1 / solve(rules).shutChance).toFixed(2)).toBe(nine);
    expect((1 / solve({ ...rules, tiles: 12 }).shutChance).toFixed(2)).toBe(twelve);
  });

  test("gives the figures that others have published", () => {
    expect(solve({ oneDie: "never" }).expectedScore.toFixed(4)).toBe("11.1575");
    expect(solve({ oneDie: "never" }, { goal: "shut" }).shutChance.toFixed(6)).toBe("0.071432");
    const lowTotal = { oneDie: "automatic", oneDieWhen: "low-total" };
    expect(solve(lowTotal, { goal: "shut", exact: true }).exact.shutChance).toBe(
      "956177159/9795520512",
    );
  });

  test("writes certainties as fractions too", () => {
    expect(solve({ oneDie: "never" }, { open: [1], exact: true }).exact).toEqual({
      expectedScore: "1/1",
      shutChance: "0/1",
    });
    expect(solve({}, { open: [], exact: true })).toMatchObject({
      dice: null,
      distribution: [{ score: 0, chance: 1 }],
      exact: { expectedScore: "0/1", shutChance: "1/1" },
    });
  });

  test("has a distribution and fractions that agree with its means, on any board", () => {
    fc.assert(
      fc.property(anyBoard(12), anyGoal, ({ rules, open }, goal) => {
        const found = solve(rules, { goal, open: tilesOf(open), exact: true });
        const divided = (fraction) => fraction.split("/").reduce((n, d) => n / d);
        expectNear(sumOf(found.distribution.map(({ chance }) => chance)), 1);
        expectNear(
          sumOf(found.distribution.map(({ score, chance }) => score * chance)),
          found.expectedScore,
        );
        expectNear(divided(found.exact.expectedScore), found.expectedScore);
        expectNear(divided(found.exact.shutChance), found.shutChance);
        expectNear(found.diceChoices[0].expectedScore, found.expectedScore);
      }),
    );
  });

  test("chooses the dice by the goal", () => {
    expect(solve({}, { open: [1, 2, 4] }).dice).toBe(1);
    expect(solve({}, { open: [1, 2, 4], goal: "shut" }).dice).toBe(2);
  });
});

test("every legal move is valued and ranked as plain recursion does it", () => {
  fc.assert(
    fc.property(anyBoard(8), anyGoal, ({ rules, open }, goal) => {
      const ending = (left) => [-scoreOf(rules.scoring, left), Number(left === 0)];
      const plain = plainTurn(rules, goal === "score" ? ending : (left) => ending(left).reverse());
      const figures = ({ expectedScore, shutChance }) =>
        goal === "score" ? [-expectedScore, shutChance] : [shutChance, -expectedScore];
      const expectPlain = (found, board) => {
        for (const [index, figure] of figures(found).entries())
          expectNear(figure, plain(board)[index]);
      };
      expectPlain(solve(rules, { goal, open: tilesOf(open) }), open);
      for (const roll of allowedDice(rules, open).flatMap((dice) => ALL_ROLLS[dice])) {
        const { moves } = advise(rules, { goal, open: tilesOf(open), roll });
        expect(moves.map(({ tiles }) => setOf(tiles)).sort()).toEqual(
          legalSets(rules, open, roll).sort(),
        );
        for (const [place, move] of moves.entries()) {
          expectPlain(move, open ^ setOf(move.tiles));
          expect(figures(move)[0]).toBeLessThanOrEqual(figures(moves[place - 1] ?? move)[0] + 1e-9);
        }
      }
    }),
  );
});

test.each([
  [{ open: [13], roll: [1, 2] }, "no tile 13"],
  [{ open: [2, 2], roll: [1, 2] }, "tile 2 is repeated"],
  [{ roll: [7, 1] }, "not 7"],
  [{ roll: [3] }, "one die is allowed only"],
  [{ roll: [1, 2], goal: "win" }, "goal must be score or shut"],
  [{ roll: "3,5" }, "roll must be a list"],
  [{ roll: [3, 5], open: 511 }, "open must be a list"],
])("advise refuses %j", (options, cause) => {
  expect(() => advise({}, options)).toThrow(cause);
});

test("a rule among the options is refused, not ignored", () => {
  expect(() => solve({}, { tiles: 12 })).toThrow(
    'an option must be goal, open or exact, not "tiles"',
  );
});
