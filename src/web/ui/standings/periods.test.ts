import { expect, test, vi } from "vitest";
import { boundsOf, periodsBetween, periodTitle } from "./periods.js";

vi.hoisted(() => vi.stubGlobal("navigator", { languages: ["en-GB"] }));

test("periods run back from the latest game, each year before its months", () => {
  const periods = periodsBetween(new Date(2025, 10, 30), new Date(2026, 0, 31), new Date(2026, 5));
  expect(periods.map(periodTitle)).toEqual([
    "All time",
    "2026",
    "January 2026",
    "2025",
    "December 2025",
    "November 2025",
  ]);
});

test("a period runs from midnight to midnight on the device's calendar", () => {
  expect(boundsOf("2025-12")).toEqual({ from: new Date(2025, 11, 1), to: new Date(2026, 0, 1) });
  expect(boundsOf("2025")).toEqual({ from: new Date(2025, 0, 1), to: new Date(2026, 0, 1) });
  expect(boundsOf("")).toBeNull();
});

test("a game from a clock that is far ahead pushes no real month out", () => {
  const periods = periodsBetween(new Date(2026, 1, 3), new Date(9999, 0), new Date(2026, 2, 8));
  expect(periods).toEqual(["", "2026", "2026-03", "2026-02"]);
});
