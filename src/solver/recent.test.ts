import { expect, test } from "vitest";
import { recent } from "./recent.js";

test("forgets the value that was used longest ago", () => {
  const cache = recent(2);
  const made = [];
  for (const key of "abacab") cache(key, () => made.push(key));
  expect(made.join("")).toBe("abcb");
});
