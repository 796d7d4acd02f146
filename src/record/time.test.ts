import { expect, test } from "vitest";
import { readTime } from "./time.js";

test.each([
  "2026-03-08T18:30:00Z",
  "2026-03-08T19:30:00.000000+01:00",
  "2026-03-08T19:30:00+0100",
  "2026-03-08T19:30+01",
  "20260308T183000Z",
  "20260308T1500-0330",
  "2026-03-09T00+05:30",
  "2026-03-08 18:30:00,0z",
])("%s is half past six in UTC", (text) => {
  expect(readTime(text)).toBe(Date.UTC(2026, 2, 8, 18, 30));
});

test("a time without a zone needs a usual one, and one that never was is no time", () => {
  expect(readTime("2026-03-08T18:30:00.25", "Z")).toBe(Date.UTC(2026, 2, 8, 18, 30, 0, 250));
  const bad = ["2026-03-08T18:30", "20260230T1830Z", "2026-03-08T25:00Z", "2026-03-08T18:30+1", 5];
  expect(bad.map((text) => readTime(text))).toEqual(bad.map(() => Number.NaN));
});
