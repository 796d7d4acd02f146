import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { anyMatch, randomMatch } from "../../test-support/arbitraries.js";
import { readRecord, replay } from "../index.js";
import { takenBack, withHint } from "../record/record.js";
import { ALL_ROLLS } from "../rules/box/dice.js";
import { sumOf } from "../rules/box/tiles.js";
import { isTurnStart, legalDice } from "../rules/game.js";
import { hasPassed } from "../rules/match.js";
import { PRESETS } from "../rules/presets.js";
import { describeDecision, describeHintUse, describePlay, describeSplit } from "../text/review.js";
import { positionsOf } from "./positions.js";
import { reviewingWithProspects } from "./prospects.js";
import { reviewGame } from "./review.js";

const review = (record, goal = "win") => reviewGame(record, goal);
const recordOf = (actions, rules = {}, names = ["Ada"]) =>
  readRecord({ version: 1, rules, players: names.map((name) => ({ name })), actions });

/** Matches that are quick to solve for the win. */
const smallMatch = anyMatch(3).filter(({ rules }) => rules.tiles <= 8 && rules.target <= 30);
const close = (a, b, scale = 1) => expect(Math.abs(a - b)).toBeLessThan(1e-9 * Math.max(1, scale));

describe("for any match", () => {
  test("a total is the expected score − luck + cost, wherever the record stops", () => {
    fc.assert(
      fc.property(anyMatch(), fc.nat(), (match, cut) => {
        for (const record of [match, takenBack(match, cut % match.actions.length)]) {
          const { totals } = replay(record);
          const { players, yardstick } = review(record, "score");
          players.forEach(({ turns, luck, cost }, seat) => {
            close(turns * yardstick - luck + cost, totals[seat], totals[seat] + yardstick);
          });
        }
      }),
    );
  });

  test.each(["score", "shut", "win"])("luck averages zero over every roll, for goal %s", (goal) => {
    fc.assert(
      fc.property(smallMatch, fc.nat(), (match, pick) => {
        const rolls = match.actions.flatMap((action, index) => ("roll" in action ? [index] : []));
        const { actions } = takenBack(match, rolls[pick % Math.min(rolls.length, 12)]);
        for (const dice of legalDice(replay({ ...match, actions }))) {
          const reviews = ALL_ROLLS[dice].map((roll) =>
            review({ ...match, actions: [...actions, { roll }] }, goal),
          );
          close(sumOf(reviews.map(({ steps }) => steps.at(-1).luck)), 0, reviews[0].yardstick);
        }
      }),
      { numRuns: 15 },
    );
  });

  test.each(["score", "shut", "win"])("luck and cost explain the graph, for goal %s", (goal) => {
    fc.assert(
      fc.property(smallMatch, (match) => {
        const run = reviewingWithProspects(match, goal);
        let next = run.next();
        while (!next.done) next = run.next();
        const { prospects } = next.value;
        const { steps, exact, unit, yardstick } = next.value.review;
        const positions = positionsOf(match);
        for (const { action, seat, luck, cost, round } of steps) {
          // Estimates, pots and shut chances start afresh with each turn or round.
          const restarts = !exact || unit === "chips" || goal === "shut";
          const [before, after] = positions.slice(action, action + 2);
          const atEdge =
            (exact ? after.endedTurn : hasPassed(before, after)) ||
            (round > 0 && isTurnStart(before));
          if (restarts && atEdge) continue;
          const change = prospects[action + 1][seat] - prospects[action][seat];
          close(change, (luck ?? 0) - cost, yardstick * 1000);
        }
      }),
      { numRuns: 25 },
    );
  });
});

test("luck averages zero in long seeded play, however bad the moves", () => {
  const luck = Array.from(
    { length: 2000 },
    (_, seed) => review(randomMatch(PRESETS.classic, 1, seed)).players[0].luck,
  );
  const standardError = Math.sqrt(sumOf(luck.map((each) => each ** 2))) / luck.length;
  expect(Math.abs(sumOf(luck) / luck.length)).toBeLessThan(3 * standardError);
});

describe("grades", () => {
  const grades = (record, goal) => review(record, goal).steps.map(({ grade }) => grade);

  test("an error names the better move and its cost", () => {
    const record = recordOf([{ roll: [3, 5] }, { shut: [5, 1, 2] }, { roll: [1, 1] }]);
    const judged = review(record);
    expect(judged.goal).toBe("score");
    expect(judged.players[0]).toMatchObject({ decisions: 1, errors: 1, unluckiest: 2 });
    expect(describeDecision(judged.steps[1])).toMatch(
      /^Better was 8\. Keeps 1, 2 and 5 open: the next roll fits 36 times in 36 instead of 31\./,
    );
    expect(describePlay(judged, 0, replay(record), ["Ada"])).toMatch(
      /^Unlucky dice, and 1 error in 1 decision\./,
    );
    expect(describeSplit(judged.players[0], record.rules)).toMatch(/^11.01 expected \+ .* = 37$/);
  });

  test("forced and tied choices earn nothing, and the goal decides what is tied", () => {
    const actions = [{ open: [1, 2, 3, 4, 5, 6, 7, 8, 9] }, { roll: [1, 1] }, { shut: [2] }];
    const record = recordOf(
      [...actions, { roll: [3, 5] }, { shut: [1, 3, 4] }, { roll: [1, 1] }],
      {},
      ["Ada", "Ben"],
    );
    expect(grades(record, "win")).toEqual(["forced", "forced", "forced", "tied", "forced"]);
    expect(review(record).players[1]).toMatchObject({ cost: 0, decisions: 0 });
    expect(grades(record, "score")[3]).toBe("blunder");
  });

  test("the number of dice is a decision, and luck is measured after it", () => {
    const actions = [
      [6, 6],
      [3, 4, 5],
      [4, 4],
      [2, 6],
    ].map((numbers, index) => (index % 2 ? { shut: numbers } : { roll: numbers }));
    const last = (roll) => review(recordOf([...actions, { roll }], { tiles: 6 })).steps.at(-1);
    expect(last([3, 3])).toMatchObject({ cost: expect.closeTo(1 / 6), luck: 0 });
    expect(last([3])).toMatchObject({ grade: "forced", luck: expect.closeTo(-1 / 6) });
  });

  test("a turn on a real box is passed over", () => {
    const { players, steps } = review(recordOf([{ open: [2, 4] }]));
    expect([steps, players[0].turns, players[0].luck]).toEqual([[], 0, 0]);
  });
});

test("a review says that hints were used, even for a move that was taken back", () => {
  const hinted = takenBack(withHint(recordOf([{ roll: [3, 5] }, { shut: [8] }])), 1);
  expect(describeHintUse(review(hinted), ["Ada"])).toBe("Hints were used in this game: Ada saw 1.");
  expect(review(readRecord({ ...hinted, hints: [99, "x"] })).hintsUsed).toBe(false);
});

describe("a loser is told of a rival's luck", () => {
  const names = ["Ada", "Ben"];
  const turn = (...moves) => moves.flatMap(([roll, ...shut]) => [{ roll }, { shut }]);
  const high = turn([[4, 5], 9], [[4, 4], 8], [[3, 4], 7], [[3, 3], 6], [[2, 3], 5], [[2, 2], 4]);
  const scoresSix = [...high, { roll: [6, 6] }];
  const scoresThree = [...high, ...turn([[1, 2], 3]), { roll: [6, 6] }];
  const told = (actions, goal) => {
    const record = recordOf(actions, { oneDie: "never" }, names);
    return names.map((_, seat) => describePlay(review(record, goal), seat, replay(record), names));
  };

  test.each(["win", "score"])("after rolling well, for goal %s", (goal) => {
    const [ada, ben] = told([...scoresSix, ...scoresThree], goal);
    expect(ada).toMatch(/^Lucky dice, .* Beaten by Ben’s luckier dice\.$/);
    expect(ben).not.toContain("Beaten");
  });

  test("but not before the end, in a tie, or after bad dice of their own", () => {
    const unlucky = [...turn([[1, 1], 2]), { roll: [1, 1] }];
    for (const actions of [scoresSix, [...scoresSix, ...scoresSix], [...unlucky, ...scoresThree]]) {
      expect(told(actions, "win").join()).not.toContain("Beaten");
    }
  });
});

describe("when the dice pass, a turn that a rival's shut box cuts short", () => {
  const actions = [
    ...[{ roll: [1, 2] }, { shut: [1, 2] }, { roll: [3, 3] }, { shut: [1, 2, 3] }],
    ...[{ roll: [1, 3] }, { shut: [4] }, { roll: [2, 2] }, { shut: [4] }],
  ];
  const players = (rules, played, goal) => {
    const house = { pass: "roll", start: [1, 2, 3, 4], ...rules };
    return review(recordOf(played, house, ["Ada", "Ben"]), goal).players;
  };

  test.each([{}, { format: "pot", shutWins: false }])("counts for goal win: %j", (rules) => {
    expect(players(rules, actions, "win")[0]).toMatchObject({ turns: 1, errors: 1 });
    expect(players(rules, actions, "score")[0].turns).toBe(0);
    expect(players(rules, actions.slice(0, -1), "win")[0].turns).toBe(0);
  });
});
