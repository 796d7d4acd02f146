import fc from "fast-check";
import { expect, test } from "vitest";
import { anyMatch, anyRules, randomMatch } from "../../../../test-support/arbitraries.js";
import { ledgerOf } from "../../../../test-support/ledger-of.js";
import { pastErrors } from "../../../coach/past-errors.js";
import { judgeGames } from "../../../ledger/judge.js";
import { summarise } from "../../../ledger/summary.js";
import { newRecord, replayRecord } from "../../../record/record.js";
import { PRESETS, rulesKey } from "../../../rules/presets.js";
import { keptGames } from "../../device/ledger/kept-games.js";
import { rulesNameOf } from "../../device/ledger/rules-name.js";
import { firstOwnPlayer, standingsIn, statsByPlayer, trendsOf } from "./player-stats.js";

const played = (players, ...turns) => ({
  record: { ...newRecord(PRESETS.classic, players), actions: turns.map((open) => ({ open })) },
});
const ADA = { name: "Ada" };

function judged(finishedAt, unit, cost, decisions, exact = true) {
  const playedAt = new Date(finishedAt).toISOString();
  return { ...played([ADA], [1]), playedAt, judgement: { unit, exact, cost, decisions } };
}

/** The figures of games, which are given newest first. */
function statsOf(games) {
  const ledger = ledgerOf(games);
  const kept = ledger.results.map((result, index) => {
    const [one] = keptGames({ results: [result] });
    const { unit = null, exact = true, ...own } = games[index].judgement ?? {};
    // Games share equal seats, so this one gets its own.
    const seats = one.game.seats.with(0, { ...one.game.seats[0], ...own });
    Object.assign(one.game, { unit, exact, seats });
    return one;
  });
  return statsByPlayer(ledger, kept);
}

test("a solo game is no win, and a match that ended before a player's turn is no score of 0", () => {
  const [ada, ben] = statsOf([played([ADA], [9]), played([{ name: "Ben" }, ADA], [])]);
  expect(ada).toMatchObject({ games: 2, contests: 1, wins: 0, turns: 1, best: 9, boxesShut: 0 });
  expect(ben).toMatchObject({ games: 1, wins: 1, best: 0, boxesShut: 1 });
});

test("a shared win counts for each, and a computer is not the person of its name", () => {
  const allStats = statsOf([played([ADA, { ...ADA, bot: "greedy" }], [3], [1, 2])]);
  expect(allStats.map(({ wins }) => wins)).toEqual([1, 1]);
});

test("the device's own player is neither a computer nor an online rival", () => {
  const players = [{ name: "Bot", bot: "greedy" }, ADA, { name: "Ben" }];
  const record = { ...newRecord(PRESETS.classic, players), actions: [{ open: [] }] };
  const ownName = (ownSeat?) => firstOwnPlayer(statsOf([{ record, ownSeat }])).name;
  expect(ownName()).toBe("Ada");
  expect(ownName(2)).toBe("Ben");
});

test("standings rank by wins above those expected, and not by games played", () => {
  const [ben, cy] = [{ name: "Ben" }, { name: "Cy" }];
  const games = [
    played([{ name: "ada" }, ben], [1], [2]),
    played([ADA, ben], [1], [2]),
    played([ben, cy], [1], [2]),
  ];
  const ledger = ledgerOf(games);
  expect(standingsIn(ledger, keptGames(ledger), String).players).toMatchObject([
    { player: "1", games: 2, wins: 2, expectedWins: 1 },
    { player: "2", games: 3, wins: 1, expectedWins: 1.5 },
    { player: "3" },
  ]);
});

test("what a computer played for a person is not held against them", () => {
  const errorsWith = (note) => {
    const actions = [{ roll: [3, 5] }, { shut: [1, 2, 5], ...note }, { roll: [1, 1] }];
    const record = { ...newRecord(PRESETS.classic, [ADA]), actions };
    const [{ decisions, cost }] = judgeGames([{ position: 1, record }], () => true).games[0].seats;
    return [decisions, cost > 0, pastErrors(record, [0]).length];
  };
  expect(errorsWith({})).toEqual([1, true, 1]);
  expect(errorsWith({ cover: "timer" })).toEqual([0, false, 0]);
});

test("two spellings of an accent are one player", () => {
  const games = ["Zo\u00e9", "Zoe\u0301"].map((name) => played([{ name }], [1]));
  expect(statsOf(games)).toMatchObject([{ games: 2 }]);
});

test("ann and Ann are one player, and count once in a game that has both", () => {
  const both = played([{ name: "ann" }, { name: "Ann\u200b" }], [3], [1, 2]);
  expect(statsOf([played([{ name: "Ann" }], [9]), both])).toMatchObject([
    {
      name: "Ann",
      games: 2,
      contests: 1,
      wins: 1,
      turns: 3,
      points: 15,
      best: 3,
      played: [{}, {}],
    },
  ]);
});

test("under any rules, the players’ points add up to the engine's totals", () => {
  fc.assert(
    fc.property(anyMatch(), (record) => {
      const points = statsOf([{ record }]).map((stats) => stats.points);
      expect(points).toEqual(replayRecord(record).value.totals);
    }),
    { numRuns: 40 },
  );
});

test("rule sets have the same name just when they play the same game", () => {
  const all = fc.sample(anyRules, 100).map((rules) => randomMatch(rules, 2, 1));
  const names = new Set(all.map((record) => rulesNameOf(summarise(record))));
  expect(names.size).toBe(new Set(all.map(({ rules }) => rulesKey(rules))).size);
});

test("trends run oldest first, weigh decisions alike, and never mix units", () => {
  const [stats] = statsOf([
    judged(5, "points", 1, 1),
    judged(4, "chance", 0.5, 5, false),
    judged(3, "points", 1, 3),
    judged(2, "points", 0, 0),
    judged(1, "points", 6, 2),
  ]);
  expect(trendsOf(stats)).toMatchObject([
    {
      unit: "points",
      exact: true,
      earlier: 3,
      lately: 0.5,
      runs: [{ from: 1 }, { from: 3 }, { from: 5 }],
    },
    { unit: "chance", exact: false, earlier: null, lately: 0.1 },
  ]);
});

test("a long trend is cut into twelve runs that hold every game", () => {
  const games = Array.from({ length: 101 }, (_, time) => judged(time, "points", 1, 2));
  const [{ runs }] = trendsOf(statsOf(games)[0]);
  expect(runs).toHaveLength(12);
  expect(runs.reduce((sum, run) => sum + run.games, 0)).toBe(101);
});
