import fc from "fast-check";
import { expect, test } from "vitest";
import { anyRules } from "../../../test-support/arbitraries.js";
import { layoutOf } from "../../rules/box/layouts.js";
import { allowedDice } from "../../rules/box/moves.js";
import { sumOf, tilesOf } from "../../rules/box/tiles.js";
import { PRESETS } from "../../rules/presets.js";
import { bandLabel, describeDifferences, describeFairness } from "../../text/explorer.js";
import { explorePosition } from "./position.js";
import { seatFairness, singleDieStory, turnFigures } from "./rule-figures.js";
import { scoreBands } from "./score-bands.js";

const report = (position) =>
  explorePosition({ rules: PRESETS.classic, goal: "score", roll: null, versus: null, ...position });

test("each chart is the distribution behind its choice's figures, in few bands", () => {
  const face = fc.integer({ min: 1, max: 6 });
  const board = fc.oneof(fc.nat(63), fc.nat(3 ** 9));
  const faces = fc.option(fc.tuple(face, face), { freq: 2 });
  fc.assert(
    fc.property(
      anyRules,
      board,
      faces,
      fc.constantFrom("score", "shut"),
      (rules, index, dice, goal) => {
        const layout = layoutOf(rules);
        const open = layout.boardAt(index % layout.boards) & layout.start;
        const roll = dice?.slice(0, allowedDice(rules, open)[0]) ?? null;
        const { branches = [] } = report({ rules, goal, open: tilesOf(open), roll });
        for (const { choice, scores } of branches) {
          const mean = sumOf(scores.map(({ score, chance }) => score * chance));
          expect((mean + 1) / (choice.expectedScore + 1)).toBeCloseTo(1, 10);
          const bands = scoreBands(rules.scoring, [scores]);
          expect(bands.length).toBeLessThanOrEqual(17);
          expect(bands[0].chances[0]).toBeCloseTo(choice.shutChance, 12);
          expect(sumOf(bands.map(({ chances }) => chances[0]))).toBeCloseTo(1, 12);
        }
      },
    ),
    { numRuns: 60 },
  );
});

test.each([
  ["two-rows", 21.2669438012, 0.0618545117493],
  ["three-down", 23.1941869782, 0.0150981600027],
])("the figures of %s are those of its own starting box", (preset, score, shut) => {
  const rules = PRESETS[preset];
  const [{ choice }] = report({ rules, open: tilesOf(layoutOf(rules).start) }).branches;
  for (const { expectedScore, shutChance } of [turnFigures(rules), choice]) {
    expect(expectedScore).toBeCloseTo(score, 9);
    expect(shutChance).toBeCloseTo(shut, 12);
  }
});

test("holds one die against two", () => {
  const [one, two] = report({ open: [1] }).branches;
  expect(one.next).toEqual({ dice: 1, fits: [true, false, false, false, false, false] });
  expect(one.scores[0]).toEqual({ score: 0, chance: 1 / 6 });
  expect(two.next.fits).not.toContain(true);
});

test("a dead roll and a shut box end the turn", () => {
  expect(report({ open: [7, 9], roll: [1, 2] })).toEqual({ kind: "over", score: 16 });
  expect(report({ open: [] })).toEqual({ kind: "over", score: 0 });
});

test("digit scores are banded by their length", () => {
  const bands = scoreBands("digits", [[{ score: 246, chance: 1 }]]);
  const labels = bands.map((band) => bandLabel("digits", band));
  expect(labels).toEqual(["0", "1 digit", "2 digits", "3 digits"]);
});

test("finds the quoted figures", () => {
  const { must, may, never } = singleDieStory();
  expect(must.expectedScore).toBeCloseTo(11.6631742652, 9);
  expect(never.expectedScore).toBeCloseTo(11.1575084442, 9);
  expect(may.shutChance).toBeCloseTo(0.0966878227747, 12);
});

test("says how fair the seats are, and when that is an estimate", () => {
  const verdict = (preset, players) => describeFairness(seatFairness(PRESETS[preset], players));
  expect(verdict("classic", 2)).toBe("The seats are close to even.");
  expect(verdict("digits", 2)).toBe("Seat 2 has a slight edge.");
  expect(verdict("race", 3)).toMatch(/, by an estimate\.$/);
});

test("house rules are told by what sets them apart", () => {
  const rules = { ...PRESETS.classic, tiles: 10, stake: 5 };
  expect(describeDifferences(rules, PRESETS.classic)).toEqual(["The box has tiles 1 to 10."]);
});
