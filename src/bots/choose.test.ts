import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { anyRules } from "../../test-support/arbitraries.js";
import { bot, meanOf, playOut } from "../../test-support/play-out.js";
import { newGame } from "../library/games.js";
import { evaluate } from "../library/strategies.js";
import { BOT_LEVELS } from "../rules/players.js";
import { matchOdds } from "../solver/analysis.js";
import { finalShares } from "../solver/match/stakes.js";
import { chooseDice, chooseMove } from "./choose.js";
import { seededRandom } from "./seeded-random.js";

function matches(count, game, level) {
  const random = seededRandom(level);
  const seats = game.totals.map(() => bot(level));
  return Array.from({ length: count }, () => playOut(game, seats, random));
}

/** Within the sample's 99.9% confidence interval. */
function expectMean(sample, wanted) {
  const { mean, error } = meanOf(sample);
  expect(Math.abs(mean - wanted)).toBeLessThan(3.3 * error);
}

describe("seeded play through the real engine agrees with the solver", () => {
  test.each(BOT_LEVELS)("on the score and the shut boxes of %s", (level) => {
    const scores = matches(10_000, newGame(), level).map(({ totals }) => totals[0]);
    const { expectedScore, shutChance } = evaluate({}, level);
    expectMean(scores, expectedScore);
    expectMean(
      scores.map((score) => Number(score === 0)),
      shutChance,
    );
  });

  test.each([
    [{ tiles: 7 }, 3],
    [{ tiles: 7, format: "elimination", targetCheck: "turn", target: 10 }, 2],
    [{ tiles: 7, format: "pot", rounds: 1, stake: 2 }, 2],
  ])("on the odds of %j for %i", (rules, players) => {
    const game = newGame(rules, players);
    const ends = matches(3000, game, "perfect");
    const results = ends.map((end) =>
      rules.format === "pot" ? end.chips : finalShares(end, end.outcome.winners),
    );
    for (const [seat, value] of matchOdds(game).values.entries()) {
      expectMean(
        results.map((result) => result[seat]),
        value,
      );
    }
  });
});

test("every level plays legally to the end, in any seat and under any rules", () => {
  const anySeats = fc.array(fc.constantFrom(...BOT_LEVELS), { minLength: 2, maxLength: 4 });
  const quickRules = anyRules.filter(({ tiles, target }) => tiles <= 10 && target < 30);
  fc.assert(
    fc.property(quickRules, anySeats, fc.integer(), (rules, levels, seed) => {
      const end = playOut(newGame(rules, levels.length), levels.map(bot), seededRandom(seed));
      expect(end.outcome.winners.length).toBeGreaterThan(0);
    }),
    { numRuns: 40 },
  );
});

test("greedy shuts the highest tiles, and casual mostly does", () => {
  const game = { ...newGame(), roll: [5, 6] };
  const random = seededRandom(1);
  expect(chooseMove("greedy", game, random)).toEqual([2, 9]);
  const picks = Array.from({ length: 200 }, () => chooseMove("casual", game, random).join());
  expect(picks.filter((pick) => pick === "2,9").length).toBeGreaterThan(120);
  expect(new Set(picks).size).toBeGreaterThan(2);
});

test.each(BOT_LEVELS)("%s never rolls two dice at a lone 1", (level) => {
  const random = seededRandom(1);
  const rolls = Array.from({ length: 50 }, () =>
    chooseDice(level, { ...newGame(), open: [1] }, random),
  );
  expect(new Set(rolls)).toEqual(new Set([1]));
});

test("a seed gives the same words in every release, as text or as a number", () => {
  const [number, text] = [seededRandom(7), seededRandom("7")];
  expect([number(), number(), text()]).toMatchInlineSnapshot(`
    [
      3852398501,
      2214152652,
      3852398501,
    ]
  `);
});
