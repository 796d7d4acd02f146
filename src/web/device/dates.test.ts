import { afterEach, expect, test, vi } from "vitest";

afterEach(() => {
  vi.unstubAllGlobals();
  vi.resetModules();
});

test.each([
  [["en-US", "en"], "Mar 8, 2026, 7:30 PM"],
  [["en-GB", "en-US"], "8 Mar 2026, 19:30"],
  [["pl", "en-AU"], "8 Mar 2026, 7:30 pm"],
  [["pl-PL"], "8 Mar 2026, 19:30"],
  [["en-US@posix"], "8 Mar 2026, 19:30"],
])("an English page in a browser set to %j writes %s", async (languages, written) => {
  vi.stubGlobal("navigator", { languages });
  const { timeWords } = await import("./dates.js");
  expect(timeWords(new Date(2026, 2, 8, 19, 30).getTime()).replace(/\s/g, " ")).toBe(written);
});
