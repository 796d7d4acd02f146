import { expect, test, vi } from "vitest";
import { DEFAULT_RULES } from "../rules/settings.js";

/** The same box, with its boards numbered from the other end of the row. */
function mirrored(layout) {
  const mirror = (bits) =>
    layout.tiles.reduce((sum, tile) => 2 * sum + ((bits >> (tile - 1)) & 1), 0);
  const nextShutting = (set, index) => (index + 1) | mirror(set);
  return { ...layout, indexOf: mirror, boardAt: mirror, firstShutting: mirror, nextShutting };
}

async function answersWith(change) {
  vi.resetModules();
  vi.doMock("../rules/box/one-row.js", async (original) => {
    const { oneRow } = await original();
    return { oneRow: (rules) => change(oneRow(rules)) };
  });
  const { advise, evaluate, odds, simulate, solve } = await import("../index.js");
  const { strategyCard } = await import("../coach/card/strategy-card.js");
  const { explorePosition } = await import("../coach/explore/position.js");
  const { puzzlesFor } = await import("../coach/puzzles.js");
  const rules = { ...DEFAULT_RULES, tiles: 7 };
  const open = [1, 2, 4, 7];
  const answers = {
    solved: solve(rules, { open, exact: true }),
    advice: advise(rules, { open, roll: [3, 4] }),
    habit: evaluate(rules, "casual"),
    played: simulate(rules, { strategy: ({ moves }) => moves[0], turns: 200, seed: 1 }),
    round: odds(rules, 3),
    estimate: odds({ ...rules, scoring: "count", format: "rounds", rounds: 2 }, 3),
    card: strategyCard(rules, "score").own,
    branches: explorePosition({ rules, goal: "score", open, roll: [3, 4], versus: null }),
    puzzles: puzzlesFor(rules)
      .easy.map(({ key }) => key)
      .sort(),
  };
  // The boards take their random words in another order, so only the mean can agree.
  const walked = simulate(rules, { strategy: "casual", turns: 1e6, seed: 1 });
  expect(walked.meanScore).toBeCloseTo(answers.habit.expectedScore, 1);
  // Sums are taken in another order, so their last digits differ.
  return JSON.stringify(
    answers,
    (_, value) => (typeof value === "number" ? value.toFixed(9) : value),
    1,
  );
}

test("no answer depends on how a layout numbers its boards", async () => {
  expect(await answersWith(mirrored)).toBe(await answersWith((layout) => layout));
});
