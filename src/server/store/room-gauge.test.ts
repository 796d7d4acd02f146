import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { roomGauge } from "./room-gauge.js";

const GB = 1e9;

beforeEach(() => void vi.useFakeTimers({ toFake: ["performance"] }));
afterEach(() => void vi.useRealTimers());

test("a busy server with room to spare never waits for a measure", async () => {
  const measure = vi.fn(async () => ({ used: 0 }));
  const hasRoom = roomGauge(2 * GB, measure);
  await hasRoom();

  let finish = (_usage) => {};
  measure.mockImplementation(() => new Promise((resolve) => (finish = resolve)));
  for (const measures of [2, 3, 4]) {
    vi.advanceTimersByTime(3000);
    expect([await hasRoom(), await hasRoom()]).toEqual([true, true]);
    await vi.waitFor(() => expect(measure).toHaveBeenCalledTimes(measures), { interval: 1 });
    finish({ used: 0 });
    await new Promise(setImmediate);
  }
  expect(measure).toHaveBeenCalledTimes(4);
});

test("once a measure is old, the answer waits for a new one, or for its fault", async () => {
  const measure = vi.fn(async () => ({ used: 0 }));
  const hasRoom = roomGauge(2 * GB, measure);
  await hasRoom();

  measure.mockRejectedValue(new Error("away"));
  vi.advanceTimersByTime(3000);
  expect(await hasRoom()).toBe(true);
  vi.advanceTimersByTime(3000);
  await expect(hasRoom()).rejects.toThrow("away");

  measure.mockResolvedValue({ used: 2 * GB });
  expect(await hasRoom()).toBe(false);
  expect(await hasRoom({ isUnderWay: true })).toBe(true);
});

test("a measure does not hold once another program has filled the disk", async () => {
  let spare = GB;
  const hasRoom = roomGauge(
    2 * GB,
    async () => ({ used: 0, spare }),
    () => spare < 0,
  );
  expect(await hasRoom()).toBe(true);
  spare = -1;
  expect(await hasRoom()).toBe(false);
});
