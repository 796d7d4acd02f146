import { beforeEach, expect, test } from "vitest";
import { attempt, clearFailure, notices, notify, notifyNotLoaded } from "./notices.js";

const shown = () => notices.value.map(({ text }) => text);
const fail = (what, cause) => attempt(what, () => Promise.reject(new Error(cause)));

beforeEach(() => {
  notices.value = [];
});

test("an error gives way to the next try at the same thing, and goes when that succeeds", async () => {
  await fail("No export.", "It is full.");
  await fail("No import.", "It is empty.");
  await fail("No import.", "It is damaged.");
  expect(shown()).toEqual(["No export. It is full.", "No import. It is damaged."]);
  expect(await attempt("No import.", () => 3)).toBe(3);
  expect(shown()).toEqual(["No export. It is full."]);
});

test("a brief notice gives way to the next, and any other waits behind it", () => {
  notify({ text: "Storage is blocked." });
  notify({ text: "Entry erased.", brief: true });
  notify({ text: "You are the host.", brief: true });
  expect(shown()).toEqual(["Storage is blocked.", "You are the host."]);
});

test("clearing the errors leaves what is still true", async () => {
  notify({ text: "Storage is blocked." });
  await fail("No import.", "It is empty.");
  notifyNotLoaded();
  clearFailure();
  expect(shown()).toEqual(["Storage is blocked."]);
});
