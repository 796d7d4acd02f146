import { describe, expect, test } from "vitest";
import { choose } from "../bots/choose.js";
import { seededRandom } from "../bots/seeded-random.js";
import { applyAction, legalMoves, PRESETS, unwrap } from "../index.js";
import { judgeGames } from "../ledger/judge.js";
import { newRecord } from "../record/record.js";
import { rollDice } from "../rules/box/dice.js";
import { fittingRolls } from "../rules/box/moves.js";
import { setOf, sumOf } from "../rules/box/tiles.js";
import { startGame } from "../rules/game.js";
import { placeOf } from "./choices.js";
import { hintFor } from "./hint.js";
import { choiceAfter, lessons } from "./lessons.js";
import { assess } from "./level.js";
import { puzzlesFor } from "./puzzles.js";

const LESSONS = lessons();

const fitsAfter = ({ rules, open }, move) =>
  fittingRolls(rules, setOf(open.filter((tile) => !move.includes(tile))), 2);

/** Each idea as its words state it: true of the best choice, held against any other. */
const SHOWS = {
  highest: (_game, best, other) => Math.max(...best.tiles) > Math.max(...other.tiles),
  dice: ({ open }, best) => best.dice === (sumOf(open) <= 6 ? 1 : 2),
  fewest: (game, best, other) =>
    best.tiles.length === 2 &&
    legalMoves(game)[0].length === 3 &&
    (other.tiles.length > 2 || Math.max(...best.tiles) > Math.max(...other.tiles)),
  fits: (game, best, other) => fitsAfter(game, best.tiles) > fitsAfter(game, other.tiles),
};

test.each(LESSONS)("each position of $idea shows its idea", ({ idea, puzzles }) => {
  expect(new Set(puzzles.map(({ game }) => `${game.open}`)).size).toBe(4);
  for (const { game, tempting } of puzzles) {
    const [best, ...others] = hintFor(game, "score").choices;
    expect(placeOf(tempting, others)).not.toBe(-1);
    for (const other of others) {
      expect([other.cost > 0, SHOWS[idea](game, best, other)], `${game.open}`).toEqual([
        true,
        true,
      ]);
    }
  }
});

test("the first lesson closes 96% of the gap, and each of the others a little more", () => {
  const shares = LESSONS.map(({ share }) => share);
  expect(shares[0]).toBeCloseTo(0.96, 2);
  expect(Math.min(...LESSONS.map(({ worth }) => worth))).toBeGreaterThan(0.05);
  expect(sumOf(shares)).toBeLessThan(1);
});

test("a lesson's progress is never a puzzle's", () => {
  const keys = [
    ...LESSONS.map(({ puzzles }) => puzzles),
    ...Object.values(puzzlesFor(PRESETS.classic)),
  ]
    .flat()
    .map(({ key }) => key);
  expect(new Set(keys).size).toBe(keys.length);
});

describe("a level", () => {
  const random = seededRandom("level");
  const bot = (level) => (game) => choose(level, game, random);

  function played(player, count, seats = 1, rules = PRESETS.classic) {
    const players = ["Ada", "Ben"].slice(0, seats).map((name) => ({ name }));
    return Array.from({ length: count }, () => {
      const actions = [];
      for (let game = startGame(rules, seats); !game.outcome; ) {
        const { tiles, dice } = player(game);
        actions.push(tiles ? { shut: tiles } : { roll: rollDice(dice, random) });
        game = unwrap(applyAction(game, actions.at(-1)));
      }
      return { record: { ...newRecord(rules, players), actions }, seats: [seats - 1] };
    });
  }

  test.each([
    ["random", "beginner"],
    ["greedy", "strong"],
    ["perfect", "flawless"],
  ])("of one who plays as the %s computer is %s", (name, level) => {
    const found = assess(played(bot(name), 60));
    expect(found.level).toBe(level);
    const { error } = found.computers.find((each) => each.bot === name);
    expect(Math.abs(found.error - error)).toBeLessThanOrEqual(name === "random" ? error / 4 : 1e-9);
  });

  test("in company is in winning chances, as History judges them, for the computers too", () => {
    const games = played(bot("greedy"), 30, 2);
    const records = games.map(({ record }, position) => ({ record, position }));
    const seats = judgeGames(records, () => true).games.map(({ seats }) => seats[1]);
    const { decisions, error, computers } = assess(games);
    expect(decisions).toBe(sumOf(seats.map((seat) => seat.decisions)));
    expect(error * decisions).toBeCloseTo(sumOf(seats.map(({ cost }) => cost)), 10);
    expect(error).toBeGreaterThan(0);
    expect(computers.find((each) => each.bot === "greedy").error).toBeCloseTo(error, 10);
  });

  test("is not named from a few decisions, under any rules", () => {
    for (const rules of Object.values(PRESETS).filter(
      ({ format, rows }) => format === "single" && rows === 1,
    )) {
      const { level, decisions } = assess(played(bot("random"), 1, 1, rules));
      expect(decisions).toBeLessThan(30);
      expect(level).toBeNull();
    }
  });

  test("comes with the lesson that the errors call for", () => {
    const lessonFor = (player) => assess(played(player, 80)).lesson;
    const best = bot("perfect");
    expect(lessonFor(bot("random"))).toBe("highest");
    expect(lessonFor((game) => (game.roll ? best : bot("random"))(game))).toBe("dice");
    expect(lessonFor((game) => (game.roll ? choiceAfter("fewest", game) : best(game)))).toBe(
      "fits",
    );
    expect(lessonFor(best)).toBe(null);
  });
});
