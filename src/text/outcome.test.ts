import { expect, test } from "vitest";
import { applyAction, startGame } from "../rules/game.js";
import { PRESETS } from "../rules/presets.js";
import { describeOutcome, describeTurnEffects } from "./outcome.js";

const NAMES = ["Ada", "Ben"];

/** All that is said of the last of these turns, each given by the tiles that it left open. */
function toldAfter(rules, turns, names = NAMES) {
  const games = [startGame(rules, names.length)];
  for (const open of turns) games.push(applyAction(games.at(-1), { open }).value);
  const [before, after] = games.slice(-2);
  const result = after.outcome ? Object.values(describeOutcome(after, names)) : [];
  return [...describeTurnEffects(before, after, names), ...result].join(" ");
}

test("a pot is said to be doubled just when a box is shut", () => {
  expect(toldAfter(PRESETS.pub, [[]])).toBe(
    "A shut box doubles the pot. Ada takes the pot, 2 chips up.",
  );
  expect(toldAfter(PRESETS.pub, [[1], [2]])).toBe("Ada takes the pot, 1 chip up.");
  expect(toldAfter(PRESETS.pub, [[1], [1]])).toBe("Ada and Ben split the pot.");
});

test("the winner of Forfeit is never said to pay", () => {
  const told = toldAfter(PRESETS.forfeit, [[2], [1], [2], [1], [2], [1], []]);
  expect(told).toContain(
    "Ada wins! Shutting the box wins at once. Ben gains 1 chip. Ada is still 1 chip down from earlier rounds.",
  );
  expect(told).not.toContain("pays");
});

test.each([
  ["single", "Ben wins! 2 is the lowest score."],
  ["rounds", "Ben wins! 2 is the lowest total after 1 round."],
  ["target", "Ben wins! You passed 5, and 2 is the lowest total."],
  ["elimination", "You are out. Ben wins! Everyone else reached 5."],
  [
    "pot",
    "Ben takes the pot, 1 chip up. Ben wins! +1 is the most chips after 1 round. You pay 1 chip.",
  ],
])("%s says why it was won", (format, told) => {
  const rules = { ...PRESETS.classic, format, rounds: 1, target: 5 };
  expect(toldAfter(rules, [[9], [2]], ["You", "Ben"])).toBe(told);
});

test("a digit score takes no thousands separator", () => {
  const rules = { ...PRESETS.digits, format: "target", target: 1000 };
  expect(
    toldAfter(rules, [
      [1, 2, 3, 4, 5],
      [1, 2, 3, 4],
    ]),
  ).toBe("Ben wins! Ada and Ben passed 1000, and 1234 is the lowest total.");
});
