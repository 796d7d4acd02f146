import { expect, test } from "vitest";
import { MORE_BOXES } from "../../test-support/reference.js";
import {
  adviseGame,
  applyAction,
  gameOdds,
  legalDice,
  legalMoves,
  newGame,
  odds,
  solve,
  unwrap,
} from "../index.js";
import { ALL_ROLLS } from "../rules/box/dice.js";
import { sumOf } from "../rules/box/tiles.js";

test.each(MORE_BOXES.filter(({ goal }) => goal))(
  "solves $rules for $goal",
  ({ rules, goal, expectedScore, shutChance }) => {
    const solution = solve(rules, { goal, exact: true });
    expect(solution.expectedScore).toBeCloseTo(expectedScore, 9);
    expect(solution.shutChance).toBeCloseTo(shutChance, 11);
    const [above, below] = solution.exact.expectedScore.split("/").map(Number);
    expect(above / below).toBeCloseTo(expectedScore, 9);
  },
);

test.each(MORE_BOXES.filter(({ winShare }) => winShare))(
  "gives the odds of $rules",
  ({ rules, players, winShare }) => {
    expect(odds(rules, players)).toEqual({
      exact: true,
      winShare: winShare.map((share) => expect.closeTo(share, 9)),
    });
  },
);

/** The first seat's share, by plain recursion over the engine. */
function plainShare(start) {
  const known = new Map();
  const value = (game) => {
    if (game.rules.format === "pot" && game.outcome) return game.chips[0] + game.pot / 2;
    if (game.outcome) return Number(game.outcome.winners.includes(0)) / game.outcome.winners.length;
    const key = JSON.stringify({
      ...game,
      rules: 0,
      endedTurn: 0,
      totals: game.rules.format === "rounds" && game.totals,
      roll: game.roll?.toSorted(),
    });
    const next = (action) => value(unwrap(applyAction(game, action)));
    const best = game.seat === 0 ? Math.max : Math.min;
    if (!known.has(key)) {
      const values = game.roll
        ? legalMoves(game).map((shut) => next({ shut }))
        : legalDice(game).map(
            (dice) => sumOf(ALL_ROLLS[dice].map((roll) => next({ roll }))) / 6 ** dice,
          );
      known.set(key, best(...values));
    }
    return known.get(key);
  };
  return value(start);
}

const SMALL = { tiles: 6, start: [1, 2, 4, 5] };

test.each([
  [{ pass: "roll", shutWins: false }, []],
  [{ pass: "roll", shut: "faces", scoring: "digits" }, [{ roll: [1, 4] }]],
  [{ pass: "roll", format: "pot", rounds: 1, stake: 2 }, [{ roll: [2, 4] }, { shut: [1, 5] }]],
  [{ pass: "roll", format: "rounds", rounds: 2 }, [{ open: [4] }, { open: [1] }]],
  [
    { pass: "roll", format: "rounds", rounds: 2, shutWins: false },
    [{ open: [1] }, { open: [4] }, { roll: [1, 1] }, { shut: [2] }],
  ],
  [{ pass: "roll" }, [{ open: [4] }]],
  [{ pass: "roll", operations: ["subtract", "multiply"] }, []],
  [{ operations: ["add", "subtract", "multiply"] }, []],
  [{ format: "rounds", rounds: 2, start: [1, 2, 4], operations: ["subtract"] }, []],
  [{ format: "wins", rounds: 2, start: [1, 2, 4], operations: ["multiply"] }, []],
  [{ format: "wins", rounds: 2, start: [1, 2, 4] }, []],
  [
    { format: "wins", rounds: 2, start: [1, 2, 4], shutWins: false, starter: "rotating" },
    [{ open: [1] }, { open: [2] }, { open: [4] }],
  ],
])("agrees with plain recursion under %j after %j", (rules, actions) => {
  const game = actions.reduce(
    (before, action) => unwrap(applyAction(before, action)),
    newGame({ ...SMALL, ...rules }, 2),
  );
  const { exact, winShare, expectedChips } = gameOdds(game);
  expect(exact).toBe(true);
  expect((winShare ?? expectedChips)[0]).toBeCloseTo(plainShare(game), 11);
});

test.each(["round", "turn"])(
  "points by the %s are consistent from turn to turn, also when a turn earns nothing",
  (targetCheck) => {
    const game = newGame(
      { ...SMALL, format: "points", target: 15, targetCheck, shutWins: false, starter: "rotating" },
      2,
    );
    for (const position of [game, unwrap(applyAction(game, { open: [1] }))]) {
      const [{ dice, winShare }] = adviseGame(position).diceChoices;
      const shares = ALL_ROLLS[dice].map(
        (roll) => gameOdds(unwrap(applyAction(position, { roll }))).winShare[position.seat],
      );
      expect(sumOf(shares) / shares.length).toBeCloseTo(winShare, 9);
    }
  },
);

test.each([
  [{ pass: "roll", tiles: 10 }, 4],
  [{ pass: "roll", tiles: 11 }, 2],
  [{ pass: "roll", format: "elimination" }, 3],
  [{ format: "wins" }, 3],
  [{ format: "wins", rounds: 50, shutWins: false }, 8],
  [{ format: "points", target: 200, shutWins: false }, 3],
  [{ format: "points", start: [1], oneDie: "never" }, 3],
])("estimates %j for %i, near an even share", (rules, players) => {
  const { exact, winShare } = odds(rules, players);
  expect(exact).toBe(false);
  expect(sumOf(winShare)).toBeCloseTo(1, 6);
  for (const share of winShare) expect(Math.abs(share - 1 / players)).toBeLessThan(0.05);
});

test("a round on two rows is exact", () => {
  expect(odds({ rows: 2, tiles: 6 }, 3).exact).toBe(true);
});
