import { expect, test } from "vitest";
import { nameOfDatabase } from "./open.js";

test.each([
  ["tables@home.db", "tables@home.db"],
  ["postgres://box:secret@db:5433/box", "postgres://db:5433/box"],
  ["postgres://box:se@cret@db/box", "postgres://db/box"],
  ["postgres://db/box?user=me@corp&password=secret", "postgres://db/box"],
  ["postgres://box:se/cret@db/box", "postgres://…"],
  ["postgres://box:12/cret@db/box", "postgres://…"],
])("%s is printed as %s", (place, name) => {
  expect(nameOfDatabase(place)).toBe(name);
});
