import { expect, test } from "vitest";
import { choose } from "../bots/choose.js";
import { seededRandom } from "../bots/seeded-random.js";
import { reviewGame } from "../coach/review.js";
import { applyAction, newGame, unwrap } from "../index.js";
import { replayRecord } from "../record/record.js";
import { bestDailyPlay, splitGap } from "./best-play.js";
import {
  addDays,
  dailyDice,
  dailyRecord,
  isDailyTry,
  isDay,
  nextDailyRoll,
  streakOf,
} from "./daily.js";

const DAY = "2026-03-08";
const days = (count) => Array.from({ length: count }, (_, index) => addDays(DAY, index));

test("the dice of a date never change", () => {
  expect(dailyDice("2026-03-08").join(" ")).toBe("3,5 3,4 1,5 4,6 4,4 4,6 4,1 1,3 5,2");
  expect(dailyDice("2026-03-09").join(" ")).toBe("1,6 1,6 2,1 5,4 5,5 1,6 4,6 5,4 2,6");
});

test("the next roll is the same whatever was shut, and one die is the pair's first", () => {
  expect(nextDailyRoll(DAY, [{ roll: [3, 5] }, { shut: [8] }], 2)).toEqual([3, 4]);
  expect(nextDailyRoll(DAY, [{ roll: [3, 5] }, { shut: [1, 2, 5] }], 2)).toEqual([3, 4]);
  expect(nextDailyRoll(DAY, [{ roll: [3, 5] }, { shut: [8] }], 1)).toEqual([3]);
});

test("first rolls are evenly spread over ten years", () => {
  const firsts = days(3600).map((day) => String(dailyDice(day)[0]));
  const counts = [...new Set(firsts)].map((roll) => firsts.filter((one) => one === roll).length);
  expect(counts).toHaveLength(36);
  // The 99.9th percentile of chi-squared with 35 degrees of freedom.
  expect(counts.reduce((sum, count) => sum + (count - 100) ** 2 / 100, 0)).toBeLessThan(66.6);
});

test("best play finishes with the day's dice, and the review finds no error in it", () => {
  for (const day of days(60)) {
    const record = dailyRecord(day, "Best", bestDailyPlay(day));
    expect(isDailyTry(day, record.actions)).toBe(true);
    expect(replayRecord(record).value.outcome).not.toBeNull();
    expect(reviewGame(record, "score").players[0].cost).toBe(0);
  }
});

test("a try needs legal moves and the day's own dice", () => {
  expect(isDailyTry(DAY, [{ roll: [3, 5] }, { shut: [1, 7] }])).toBe(true);
  for (const actions of [
    [{ roll: [6, 6] }],
    [{ roll: [3, 5] }, { shut: [9] }],
    [{ open: [] }],
    [7],
  ]) {
    expect(isDailyTry(DAY, actions)).toBe(false);
  }
});

test("days are real dates, and step over months, leap days and changes of the clocks", () => {
  expect(["2028-02-29", "2026-02-29", "2026-13-01", "2026-3-8", ""].filter(isDay)).toEqual([
    "2028-02-29",
  ]);
  const next = ["2026-03-08", "2026-10-25", "2028-02-28", "2026-12-31"].map((day) =>
    addDays(day, 1),
  );
  expect(next).toEqual(["2026-03-09", "2026-10-26", "2028-02-29", "2027-01-01"]);
});

test.each([
  ["nothing played", [], 0],
  ["today alone", [0], 1],
  ["today still to play", [-2, -1], 2],
  ["a missed day", [-3, -2], 0],
  ["a new start after a missed day", [-3, -2, 0], 1],
  ["tomorrow played before flying west", [-1, 0, 1], 3],
])("the streak with %s", (_, offsets, streak) => {
  const played = offsets.map((offset) => addDays(DAY, offset));
  expect(streakOf((day) => played.includes(day), DAY)).toBe(streak);
});

test("the gap to best play is the review's cost of errors, plus the difference in luck", () => {
  const random = seededRandom("gap");
  for (let offset = 0; offset < 40; offset++) {
    const day = addDays("2026-03-08", offset);
    const actions = [];
    for (let game = newGame({}); !game.outcome; game = unwrap(applyAction(game, actions.at(-1)))) {
      const { tiles, dice } = choose("casual", game, random);
      actions.push(tiles ? { shut: tiles } : { roll: nextDailyRoll(day, actions, dice) });
    }
    const records = [actions, bestDailyPlay(day)].map((played) => dailyRecord(day, "You", played));
    const [own, best] = records.map((record) => reviewGame(record, "score").players[0]);
    const gap = Math.round(best.luck - own.luck + own.cost);
    const { errors, luck } = splitGap(records[0], gap);
    expect(errors).toBeCloseTo(own.cost, 2);
    expect(luck).toBeCloseTo(best.luck - own.luck, 2);
    expect(errors + luck).toBeCloseTo(gap, 10);
  }
});
