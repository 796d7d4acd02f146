import { expect, test } from "vitest";
import { ALL_ROLLS } from "../../../rules/box/dice.js";
import { startGame } from "../../../rules/game.js";
import { answerTo, factText, LEVELS, levelOf, rulesAt } from "../../../rules/levels.js";
import { PRESETS } from "../../../rules/presets.js";
import { practiceFromQuery, practiceToQuery } from "../../device/share/practice-link.js";
import { countsTo } from "./Counting.js";
import { judgeTap } from "./judge.js";
import { askFor, factsAsked } from "./questions.js";

const rolled = (level, roll) => ({ ...startGame(rulesAt(level), 1), roll });

test.each([
  ["match-the-dice", [2, 5], []],
  ["match-the-dice", [4, 4], ["4 + 4"]],
  ["add", [2, 5], ["5 + 2"]],
  ["add-or-subtract", [2, 5], ["5 + 2", "5 − 2"]],
  ["add-or-subtract", [4, 4], ["4 + 4"]],
  ["times-tables", [6, 6], ["6 × 6"]],
  ["all-three", [2, 2], ["2 + 2", "2 × 2"]],
  ["all-three", [3], ["3"]],
])("at %s, a roll of %j asks %j", (level, roll, facts) => {
  expect(factsAsked(rolled(level, roll), roll).map(factText)).toEqual(facts);
});

test("counting ends at the answer, and each wrong answer changes the line", () => {
  for (const level of LEVELS) {
    for (const roll of [...ALL_ROLLS[1], ...ALL_ROLLS[2]]) {
      const game = rolled(level, roll);
      for (const fact of factsAsked(game, roll)) {
        expect(countsTo(fact).at(-1)).toBe(answerTo(fact));
        const lines = [0, 1, 2, 3, 4].map((slips) => askFor(fact, game, roll, { slips }).line);
        expect(new Set(lines).size).toBe(lines.length);
      }
    }
  }
});

test("tiles may pass a small total on the way to a larger one", () => {
  const game = rolled("all-three", [2, 5]);
  expect(judgeTap(game, [], 8)).toEqual({ picked: [8] });
  expect(judgeTap(game, [8], 2)).toEqual({ shut: [2, 8] });
  expect(judgeTap(game, [8], 4).remark).toContain("12, which is more than 10");
});

test("a practice link names its level, and keeps any other rules", () => {
  for (const rules of [...LEVELS.map((level) => rulesAt(level)), PRESETS.jackpot]) {
    const practice = { rules, hints: true, ownDice: false };
    const query = practiceToQuery(practice);
    expect(query.get("level") ?? "add").toBe(levelOf(rules));
    expect(practiceFromQuery(query)).toEqual({ ok: true, value: practice });
  }
  expect(practiceFromQuery(new URLSearchParams("v=1&level=divide")).ok).toBe(false);
});
