import { expect, test } from "vitest";
import { PureTable } from "../../test-support/pure-table.js";
import { callFor, waitAt } from "./waiting.js";

test("a table says whom it waits for, from its lobby to a rematch", () => {
  expect(waitAt(new PureTable(["Ada"]).table)).toBeNull();
  const table = new PureTable(["Ada", "Ben"], { rules: { shutWins: false } });
  const wait = () => waitAt(table.table);
  expect(wait()).toMatchObject({ why: "start", members: [1] });
  table.must("Ben", { type: "start" }).commit("Ada").commit("Ben").reveal("Ada");
  expect(wait()).toMatchObject({ why: "reveal", members: [2] });
  table.reveal("Ben");
  const first = wait();
  expect(first).toMatchObject({ why: "turn", members: [1] });
  table.now += 1000;
  expect(waitAt(table.step().table)).toEqual(first);
  table.finish();
  expect(wait()).toMatchObject({ why: "over", members: [1] });
  expect(callFor(table.table, 2)).toBeNull();
  expect(callFor(table.start().table, 1)).toMatchObject({ rivals: ["Ben"], isRematch: true });
  expect(wait().id).not.toBe(first.id);
  expect(waitAt(table.must("Ada", { type: "leave" }).table)).toBeNull();
});
