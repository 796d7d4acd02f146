import { expect, test } from "vitest";
import { PureTable } from "../../test-support/pure-table.js";
import { digestOf } from "../record/digest.js";
import { playersView } from "./players-view.js";

test("a player is told of every match that they had a seat in, also after they have left", () => {
  const table = new PureTable(["Ada", "Ben", "Cy"]);
  const ids = Array.from({ length: 23 }, () => table.start().finish().match.id);
  table.must("Ada", { type: "remove", member: 3 }).start().finish().start();
  const view = (name, after) => playersView(table.state, digestOf(name), after);

  const first = view("Cy", 0).value;
  expect(first).toMatchObject({ isToAct: false, hasMore: true });
  const rest = view("Cy", first.matches.at(-1).match.id).value;
  expect(rest.hasMore).toBe(false);
  const told = [...first.matches, ...rest.matches];
  expect(told.map(({ match, seat }) => [match.id, seat])).toEqual(ids.map((id) => [id, 2]));
  expect(view("Ada", ids.at(-1)).value).toMatchObject({ isToAct: true, matches: [{ seat: 0 }] });
  expect(view("A stranger", 0).error.code).toBe("no-such-table");
});

test("a host is called back to start the first match once someone has sat down", () => {
  const isCalled = (names, name) =>
    playersView(new PureTable(names).state, digestOf(name), 0).value.isToAct;
  expect(isCalled(["Ada"], "Ada")).toBe(false);
  expect(isCalled(["Ada", "Ben"], "Ada")).toBe(true);
  expect(isCalled(["Ada", "Ben"], "Ben")).toBe(false);
});
