import { expect, test } from "vitest";
import { meanOf, planned, playOut } from "../../../test-support/play-out.js";
import { seededRandom } from "../../bots/seeded-random.js";
import { newGame } from "../../library/games.js";
import { sumOf } from "../../rules/box/tiles.js";
import { endTurn } from "../../rules/match.js";
import { matchOdds } from "../analysis.js";
import { forecasterFor, stakesOf } from "../match/choose-method.js";
import { finalShares } from "../match/stakes.js";
import { modelOf } from "../turn-model.js";
import { planFor } from "../turn-plan.js";
import { estimateStakes } from "./estimate.js";

test.each([
  [{ format: "rounds", starter: "rotating" }, 2],
  [{ format: "target", shutWins: false, target: 30 }, 2],
  [{ format: "target", targetCheck: "turn", target: 30 }, 2],
  [{ format: "elimination", target: 30 }, 2],
  [{ format: "elimination", targetCheck: "turn", shutWins: false, target: 30 }, 2],
  [{ format: "pot" }, 4],
  [{ scoring: "count" }, 5],
])("is near the exact stakes of %j for %i", (rules, players) => {
  const game = newGame(rules, players);
  const model = modelOf(game.rules);
  const exact = stakesOf(model, game).after.flat();
  const errors = estimateStakes(model, game, forecasterFor(game.rules))
    .flat()
    .map((value, index) => Math.abs(value - exact[index]));
  const prize = rules.format === "pot" ? players : 1;
  expect(Math.max(...errors) / prize).toBeLessThan(0.04);
});

test.each([
  { format: "rounds", starter: "rotating" },
  { format: "target", shutWins: false },
  { format: "target", targetCheck: "turn", starter: "rotating" },
  { format: "elimination", shutWins: false, scoring: "count", target: 8 },
  { format: "elimination", targetCheck: "turn" },
])("predicts how three who play for score fare in the real engine: %j", (rules) => {
  const game = newGame(rules, 3);
  const model = modelOf(game.rules);
  const open = 0b100100;
  const seats = Array(3).fill(planned(() => planFor(game.rules, "score")));
  const random = seededRandom("estimate");
  const ends = Array.from({ length: 2000 }, () =>
    playOut(endTurn(game, open, null), seats, random),
  );
  for (const [seat, share] of estimateStakes(model, game, forecasterFor(game.rules))[
    model.rankOf[open]
  ].entries()) {
    const { mean, error } = meanOf(ends.map((end) => finalShares(end, end.outcome.winners)[seat]));
    expect(Math.abs(mean - share)).toBeLessThan(3.3 * error);
  }
});

test.each([
  { tiles: 12, scoring: "digits" },
  { tiles: 12, scoring: "digits", format: "pot", stake: 100 },
  { tiles: 12, scoring: "digits", format: "rounds", rounds: 50 },
  { tiles: 12, scoring: "digits", format: "target", target: 123456789101112 },
  { tiles: 12, shut: "dice", format: "elimination", target: 1 },
  { tiles: 6, scoring: "count", format: "elimination", target: 1000, shutWins: false },
])("gives odds that add up for 40 seats and %j", (rules) => {
  const { exact, values } = matchOdds(newGame(rules, 40));
  expect(exact).toBe(false);
  expect(sumOf(values)).toBeCloseTo(rules.format === "pot" ? 0 : 1, 8);
});
