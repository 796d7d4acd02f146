import { expect, test } from "vitest";
import { PureTable } from "../../../../test-support/pure-table.js";
import { playedAt } from "../../../table/waiting.js";
import { missedSteps } from "./missed-steps.js";

test("a player has missed the end of one match and the start of the next, until they have seen them", () => {
  const table = new PureTable(["Ada", "Ben"], { rules: { shutWins: false } }).start();
  while (table.toAct === "Ada") table.step();
  const ownActions = table.match.actions.length;
  const first = table.finish().match;
  const ofAda = missedSteps(table.start().table, 1);
  expect(ofAda).toHaveLength(first.actions.length - ownActions);
  expect(ofAda.at(-1)).toEqual({ match: first, actions: first.actions.length, endsTurn: true });
  expect(missedSteps(table.table, 1, playedAt(table.table))).toEqual([]);
  expect(missedSteps(table.table, null)).toEqual([]);

  while (table.toAct === "Ada") table.step();
  expect(missedSteps(table.table, 1)).toEqual([]);
  expect(missedSteps(table.table, 2)).toHaveLength(table.match.actions.length);
});
