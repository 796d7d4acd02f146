import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { anyMatch } from "../../test-support/arbitraries.js";
import { plainMatch } from "../../test-support/plain-solver.js";
import { REFERENCE_ODDS } from "../../test-support/reference.js";
import { newGame } from "../library/games.js";
import { replayRecord } from "../record/record.js";
import { ALL_ROLLS } from "../rules/box/dice.js";
import { setOf, sumOf } from "../rules/box/tiles.js";
import { applyAction } from "../rules/game.js";
import { unwrap } from "../text/problems.js";
import { analyseTurn, matchOdds } from "./analysis.js";

const play = (game, ...actions) =>
  actions.reduce((at, action) => unwrap(applyAction(at, action)), game);

/** The position after some whole turns, each given by the tiles that it left open. */
const after = (rules, players, ...turns) =>
  play(newGame(rules, players), ...turns.map((open) => ({ open })));

function expectValues(found, wanted, tolerance) {
  expect(found).toHaveLength(wanted.length);
  for (const [seat, value] of wanted.entries())
    expect(Math.abs(found[seat] - value)).toBeLessThan(tolerance);
}

test.each(REFERENCE_ODDS)(
  "matches the reference for $players seats and $rules",
  ({ rules, players, winShare }) => {
    const odds = matchOdds(newGame(rules, players));
    expect(odds.exact).toBe(true);
    expectValues(odds.values, winShare, players === 2 ? 1e-9 : 1e-4);
  },
);

describe("agrees with plain recursion over the engine", () => {
  const small = { tiles: 6, scoring: "count" };
  const duels = ["rounds", "target", "elimination"].flatMap((format) =>
    ["fixed", "rotating"].flatMap((starter) =>
      (format === "rounds" ? ["round"] : ["round", "turn"]).flatMap((targetCheck) =>
        [true, false].map((shutWins) => ({
          ...small,
          format,
          starter,
          targetCheck,
          shutWins,
          target: 3,
        })),
      ),
    ),
  );
  const cases = [
    ...duels.map((rules) => [rules, 2, []]),
    [
      { ...small, format: "elimination", starter: "rotating", target: 6 },
      2,
      [[1], [1, 2, 3, 4], [1]],
    ],
    [{ ...small, format: "target", target: 4 }, 2, [[1, 2, 3], [1], [1, 2]]],
    [
      { ...small, format: "target", target: 2 },
      4,
      [
        [1, 2],
        [1, 2, 3],
      ],
    ],
    [{ ...small, format: "elimination", target: 4 }, 3, [[1], [1, 2, 3, 4], [1, 2]]],
    [
      { ...small, format: "elimination", target: 2 },
      3,
      [
        [1, 2],
        [1, 2, 3],
      ],
    ],
    [
      { ...small, format: "rounds", rounds: 6, shutWins: false },
      2,
      [[1, 2, 3, 4, 5, 6], [], [1, 2, 3, 4, 5], []],
    ],
    [{ ...small, shutWins: false }, 4, []],
    [{ tiles: 6, shut: "one" }, 3, []],
    [{ tiles: 6, shut: "dice", scoring: "digits" }, 3, [[2, 5]]],
    [{ tiles: 6, scoring: "digits", format: "elimination", target: 4 }, 2, []],
    [{ tiles: 6, format: "rounds", rounds: 2, starter: "rotating" }, 3, [[1], [4], [2, 5]]],
    [{ ...small, format: "rounds", rounds: 2 }, 4, [[1], [1, 2], [1], [1, 2, 3], [1, 2]]],
    [{ ...small, format: "pot", stake: 3 }, 4, []],
    [
      { ...small, format: "pot", starter: "rotating", shutWins: false },
      3,
      [[1], [2], [1, 2], [1, 2]],
    ],
  ];

  test.each(cases)("%j for %i, after %j", (rules, players, turns) => {
    const game = after(rules, players, ...turns);
    const odds = matchOdds(game);
    const hasCycles = !game.rules.shutWins && ["target", "elimination"].includes(game.rules.format);
    expect(odds.exact).toBe(true);
    expectValues(odds.values, plainMatch(game, hasCycles ? 10 : 1), 1e-10);
  });
});

test("plays to beat a rival, not for the average", () => {
  const game = after({}, 2, [1]);
  const best = (goal) => analyseTurn(game, goal).rankDice(setOf([1, 2, 4]))[0].dice;
  expect([best("score"), best("win")]).toEqual([1, 2]);
});

test("plays for the score once the match is safe, or alone", () => {
  const safe = after(
    { format: "rounds", rounds: 2, shutWins: false },
    2,
    [4, 5, 6, 7, 8, 9],
    [],
    [7, 8, 9],
  );
  const full = setOf(safe.open);
  expect(analyseTurn(safe, "win").prospect(full).expectedScore).toBeCloseTo(11.0092085932, 9);
  expect(analyseTurn(newGame(), "win")).toMatchObject({
    goal: "score",
    unit: "points",
    exact: true,
  });
});

test("the odds before a roll are the mean of those after it", () => {
  const game = play(after({ format: "pot" }, 3, [2, 3]), { roll: [6, 6] }, { shut: [3, 9] });
  const rolled = ALL_ROLLS[2].map((roll) => matchOdds(play(game, { roll })).values);
  const means = game.totals.map((_, seat) => sumOf(rolled.map((values) => values[seat])) / 36);
  expectValues(matchOdds(game).values, means, 1e-12);
});

test("the odds add up at every position of any match, and end as its result", () => {
  const quick = anyMatch(4).filter(({ rules }) => rules.tiles <= 8 && rules.target < 40);
  fc.assert(
    fc.property(quick, (record) => {
      const isPot = record.rules.format === "pot";
      const end = unwrap(
        replayRecord(record, (game) => {
          const { values } = matchOdds(game);
          expect(sumOf(values)).toBeCloseTo(isPot ? game.pot : 1, 8);
          if (!isPot) expect(Math.min(...values)).toBeGreaterThan(-1e-12);
        }),
      );
      const winners = matchOdds(end).values.flatMap((share, seat) => (share > 0 ? [seat] : []));
      expect(winners).toEqual(isPot ? [] : end.outcome.winners);
    }),
    { numRuns: 60 },
  );
});

test("a match that is too large is estimated, until little enough of it is left", () => {
  const rules = { format: "rounds", rounds: 2 };
  expect(matchOdds(after(rules, 3, [1], [2])).exact).toBe(false);
  expect(analyseTurn(after(rules, 3, [1], [2]), "win").exact).toBe(false);
  expect(matchOdds(after(rules, 3, [1], [2], [3])).exact).toBe(true);
});
