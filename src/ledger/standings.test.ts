import { expect, test } from "vitest";
import { seededRandom } from "../bots/seeded-random.js";
import { randomBelow } from "../rules/box/dice.js";
import { titlesOf } from "./champions.js";
import { standingsOf } from "./standings.js";
import { atOnce } from "./steps.js";

let clock = 0;
/** Seats are letters, and a capital is a winner. */
const game = (seats: string, more = {}, seat = {}) => ({
  finishedAt: ++clock,
  boxKey: "classic",
  unit: null,
  exact: true,
  seats: [...seats].map((letter) => {
    const won = letter < "a";
    const total = won ? 4 : 10;
    return {
      name: letter.toLowerCase(),
      won,
      scored: total,
      turns: 1,
      best: total,
      boxesShut: 0,
      decisions: 0,
      cost: 0,
      ...seat,
    };
  }),
  ...more,
});
const standings = (games) =>
  atOnce(standingsOf(games, ({ name }) => (name === "z" ? null : name), String));
const times = (count: number, seats: string) => Array.from({ length: count }, () => game(seats));

test("ranks by wins above an equal player's, and counts no win alone", () => {
  const games = ["Ab", "Ab", "aB", "ABcz", "Cabz", "D", "A"].map((seats) => game(seats));
  const { players } = standings(games.toReversed());
  expect(players).toMatchObject([
    {
      name: "a",
      rank: 1,
      games: 6,
      contests: 5,
      wins: 3,
      expectedWins: 2.25,
      winRate: 0.6,
      average: 6,
      streak: 0,
      bestStreak: 2,
    },
    { name: "c", rank: 2, wins: 1, expectedWins: 0.75, streak: 1 },
    { name: "b", rank: 3, wins: 2, expectedWins: 2.25 },
    { name: "d", rank: null, games: 1, wins: 0, winRate: null, best: 4 },
  ]);
  expect(standings([game("Abc")]).players.map(({ rank }) => rank)).toEqual([1, 2, 2]);
  expect(standings([])).toMatchObject({ players: [], lead: null, errorUnit: null });
});

test("a rank takes 10 games, or a fifth of the most active player's, and the rest come last", () => {
  const ranks = (...games) => standings(games.flat()).players.map(({ name, rank }) => name + rank);
  const season = [...times(28, "Abz"), ...times(72, "aBz")];
  expect(ranks(season, game("gZ"))).toEqual(["b1", "a2", "gnull"]);
  expect(ranks(season, times(9, "Gz"), times(20, "G"))).toEqual(["b1", "a2", "gnull"]);
  expect(ranks(season, times(10, "Gz"))).toEqual(["b1", "g2", "a3"]);
  expect(ranks(times(15, "aZ"), times(3, "Gz"), times(2, "Hz"))).toEqual(["g1", "a2", "hnull"]);
  expect(ranks(times(6, "a"), game("G"))).toEqual(["a1", "gnull"]);
  expect(standings([...times(6, "aZ"), game("Gz")]).lead).toBeNull();
});

test.each([
  ["UTC", "2025 a, 2025-12 a, 2025-06 b"],
  ["Asia/Kathmandu", "2026-01 a, 2025 b, 2025-06 b"],
  ["Pacific/Honolulu", "2025 a, 2025-12 a, 2025-05 b"],
])("past months and years have champions by the calendar of %s", (timeZone, expected) => {
  const at = (time, seats) => game(seats, { finishedAt: Date.parse(time) });
  const games = [
    at("2025-12-31T18:15Z", "Ab"),
    at("2025-12-31T18:16Z", "Ab"),
    at("2025-06-01T09:59Z", "aB"),
    at("2026-02-10T12:00Z", "Ab"),
  ];
  const now = Date.parse("2026-02-20");
  const titles = atOnce(titlesOf(games, ({ name }) => name, { now, timeZone }));
  expect(titles.map(({ period, champions }) => `${period} ${champions}`).join(", ")).toBe(expected);
});

test("never adds up scores of different boxes, or errors in different units", () => {
  const result = standings([
    game("Ab", { unit: "chance" }, { decisions: 4, cost: 0.2 }),
    game("A", { unit: "points", exact: false }, { decisions: 3, cost: 5 }),
    game("Ab", { boxKey: "digits", unit: "chance" }, { total: 1234, decisions: 9, cost: 1 }),
  ]);
  expect(result).toMatchObject({ hasOtherBoxes: true, errorUnit: "chance", errorsExact: true });
  expect(result.players[0]).toMatchObject({ games: 3, wins: 2, average: 4, error: 0.05 });
});

// The two-sided sign test at 5% turns at just these scores.
test.each([
  [5, 0, true],
  [6, 0, false],
  [14, 6, true],
  [15, 5, false],
  [60, 40, true],
  [61, 39, false],
])("%i wins to %i is within chance: %s", (wins, losses, withinChance) => {
  const { lead } = standings([...times(wins, "Ab"), ...times(losses, "aB")]);
  expect(lead).toEqual({ leader: "a", runnerUp: "b", margin: wins - losses, withinChance });
});

test.each([
  [2, 30],
  [4, 12],
  [8, 40],
  [20, 3],
])("among %i equal players, a lead after %i games is seldom beyond chance", (size, count) => {
  const random = seededRandom(size);
  const letters = [..."abcdefghijklmnopqrst".slice(0, size)];
  const season = () =>
    Array.from({ length: count }, () => {
      const winner = randomBelow(size, random);
      return game(letters.with(winner, letters[winner].toUpperCase()).join(""));
    });
  const alarms = Array.from({ length: 400 }, season).filter(
    (games) => !standings(games).lead.withinChance,
  );
  expect(alarms.length / 400).toBeLessThan(0.07);
});
