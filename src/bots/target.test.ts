import { expect, test } from "vitest";
import { meanOf, planned, playOut } from "../../test-support/play-out.js";
import { newGame } from "../library/games.js";
import { parseRules } from "../rules/parse-rules.js";
import { PRESETS } from "../rules/presets.js";
import { planFor } from "../solver/turn-plan.js";
import { seededRandom } from "./seeded-random.js";
import { expectedRounds, suggestTarget } from "./target.js";

test.each([1, 2, 40])("suggests 45 for nine tiles and sums, with %i at the table", (players) => {
  expect(suggestTarget(PRESETS.race, players)).toBe(45);
  expect(suggestTarget({ ...PRESETS.knockout, oneDie: "automatic" }, players)).toBe(45);
});

test.each([
  { tiles: 6 },
  { tiles: 12 },
  { scoring: "count" },
  { scoring: "digits" },
  { tiles: 12, scoring: "digits", shut: "dice" },
])("suggests a legal, round target of about the usual length for %j", (changes) => {
  const rules = { ...PRESETS.race, ...changes };
  const target = suggestTarget(rules, 2);
  expect(parseRules({ ...rules, target }).ok).toBe(true);
  expect(String(target)).toMatch(/^\d\d?0*$/);
  expect(expectedRounds({ ...rules, target }, 2)).toBeCloseTo(expectedRounds(PRESETS.race, 2), 0);
});

test.each([
  [{ format: "target" }, 3],
  [{ format: "elimination" }, 4],
  [{ format: "elimination", scoring: "count", target: 100 }, 1],
  [{ format: "target", scoring: "digits", target: 20_000 }, 2],
])("says how many rounds %j lasts for %i", (rules, players) => {
  const game = newGame({ ...rules, shutWins: false }, players);
  const seats = Array(players).fill(planned(() => planFor(game.rules, "score")));
  const random = seededRandom("rounds");
  const { mean } = meanOf(
    Array.from({ length: 400 }, () => playOut(game, seats, random).round + 1),
  );
  expect(expectedRounds(game.rules, players) / mean).toBeCloseTo(1, 0.7);
});

test("a match of fixed length lasts that long", () => {
  expect([PRESETS.classic, PRESETS.pub].map((rules) => expectedRounds(rules, 2))).toEqual([1, 5]);
});
