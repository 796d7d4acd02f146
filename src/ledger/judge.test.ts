import { expect, test } from "vitest";
import { randomMatch } from "../../test-support/arbitraries.js";
import { ledgerOf } from "../../test-support/ledger-of.js";
import { DEFAULT_RULES } from "../rules/settings.js";
import { judgeGames, limitSolving } from "./judge.js";
import { applyJudgements } from "./results.js";
import { atOnce } from "./steps.js";
import { standingsView } from "./views.js";

const judged = (record, mayGoOn = true) => {
  const ledger = ledgerOf([{ record }]);
  const [position] = ledger.unjudged.keys();
  applyJudgements(
    ledger,
    judgeGames(
      [{ position, record }],
      () => true,
      () => mayGoOn,
    ),
  );
  return atOnce(standingsView(ledger, {}));
};

test("a game that is given up waits no longer, and counts for nobody's error", () => {
  const players = [{ error: null }, { error: null }];
  expect(judged(randomMatch(DEFAULT_RULES, 2, 1), false)).toMatchObject({
    unjudged: 0,
    games: 1,
    players,
  });
});

test("a game past the limit of solving is marked as an estimate", ({ onTestFinished }) => {
  onTestFinished(() => limitSolving(Infinity));
  expect(judged(randomMatch(DEFAULT_RULES, 3, 1)).errorsExact).toBe(true);
  limitSolving(1);
  expect(judged(randomMatch(DEFAULT_RULES, 4, 1)).errorsExact).toBe(false);
});
