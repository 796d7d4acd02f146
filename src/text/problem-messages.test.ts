import { expect, test } from "vitest";
import { parseRecord } from "../record/saved-files.js";
import { parseWhole } from "../rules/unchecked.js";
import { sayProblem } from "./problem-messages.js";
import { describeProblem } from "./problems.js";

test.each([
  [
    '{"version":1,"players":[{"name":"Ada"}],"actions":[{"roll":[7]}]}',
    "Action 1 cannot be played. A die shows 1 to 6, not 7.",
    "action 1: a die shows 1 to 6, not 7",
  ],
  [
    "[]",
    "A game record must be a JSON object, but found […].",
    "a game record must be a JSON object, but found a list",
  ],
  [
    '{"version":1}',
    "players must be a list, but found nothing.",
    "players must be a list, but found nothing",
  ],
  [
    "{\n x",
    "It is not valid JSON (see line 2, column 2).",
    "it is not valid JSON (unexpected 'x' at line 2, column 2)",
  ],
])("%j is a sentence on the page and a clause in the library", (file, sentence, clause) => {
  const { error } = parseRecord(file);
  expect([sayProblem(error), describeProblem(error)]).toEqual([sentence, clause]);
});

test("a field's name keeps its letter case", () => {
  expect(describeProblem(parseWhole("PORT", "x", 0, 65535).error)).toBe(
    'PORT must be a whole number from 0 to 65,535, not "x"',
  );
});
