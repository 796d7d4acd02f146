import { expect, test } from "vitest";
import { namesIn } from "./names.js";

test("a list reads the same from lines, a spreadsheet's cells and commas", () => {
  for (const list of [
    "Ada\r\nMary Ann\r\n\r\n美咲\r\n",
    "Ada\tMary Ann\t美咲",
    " Ada, Mary Ann、美咲;",
  ]) {
    expect(namesIn(list)).toEqual(["Ada", "Mary Ann", "美咲"]);
  }
});

test("two children of one name are not made one, and a bad name is named", () => {
  expect(() => namesIn("Sam\nAda\nsam")).toThrow(/sam.*twice/);
  expect(() => namesIn(`Ada\n${"x".repeat(25)}`)).toThrow(/xxx.*24/);
});
