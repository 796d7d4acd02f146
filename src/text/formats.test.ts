import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { ruleApplies } from "../rules/formats/index.js";
import { applyAction, startGame } from "../rules/game.js";
import { DEFAULT_RULES, RULE_CHOICES, RULE_NAMES } from "../rules/settings.js";
import { roundTitle } from "./narration.js";
import { describeTurnEffects } from "./outcome.js";
import { explainRule } from "./rule-guide.js";

test.each(RULE_CHOICES.format)("%s has every message that it needs", (format) => {
  const rules = { ...DEFAULT_RULES, format, target: 1, shutWins: false };
  const start = startGame(rules, 2);
  const pastTarget = applyAction(start, { open: [9] }).value;
  const said = [
    roundTitle(start),
    ...describeTurnEffects(start, pastTarget, ["Ada", "Ben"]),
    ...RULE_NAMES.filter((rule) => ruleApplies(rule, rules)).map((rule) =>
      explainRule(rule, rules),
    ),
  ];
  expect(said.join(" ")).not.toMatch(/undefined|[{}]/);
});

const NAME = `["'\`](?:${RULE_CHOICES.format.join("|")})["'\`]`;
const COMPARISON = new RegExp(
  [
    String.raw`\bformat\s*[!=]==?\s*${NAME}`,
    String.raw`${NAME}\s*[!=]==?\s*[\w.?]*\bformat\b`,
    String.raw`(?:switch\s*|\.includes|\.has)\([\w.?]*\bformat\)`,
    String.raw`[\w})]\[[\w.?]*\bformat\]`,
  ].join("|"),
);
const MAY_COMPARE = /^(rules\/formats\/|solver\/match\/choose-method\.ts)/;

test.each([
  'rules.format === "pot"',
  'format !== "single"',
  '"target" === game.rules.format',
  "switch (rules.format) {",
  '["single", "pot"].includes(format)',
  "{ single: 1 }[rules.format]",
])("%s counts as comparing a format", (code) => {
  expect(code).toMatch(COMPARISON);
});

test("only the formats and the solver’s choice of method compare a format", () => {
  const source = new URL("../", import.meta.url);
  const files = readdirSync(source, { recursive: true })
    .map((name) => name.replaceAll("\\", "/"))
    .filter((name) => /(?<!\.test)\.tsx?$/.test(name));
  const comparing = files.filter((name) =>
    COMPARISON.test(readFileSync(new URL(name, source), "utf8")),
  );
  expect(comparing).toContain("solver/match/choose-method.ts");
  expect(comparing.filter((name) => !MAY_COMPARE.test(name))).toEqual([]);
});
