import { expect, test } from "vitest";
import { simulate } from "../library/strategies.js";
import { PRESETS } from "../rules/presets.js";
import { modelOf } from "../solver/turn-model.js";
import { habitSimulator } from "./habit-walk.js";
import { habitOf } from "./levels.js";
import { seededRandom } from "./seeded-random.js";
import { playSimulator } from "./simulate.js";

const BOXES = [
  ...["classic", "jackpot", "either-die", "three-down"].map((name) => PRESETS[name]),
  { ...PRESETS.classic, rows: 2, tiles: 6, shut: "two", backTiles: "same-roll" },
];

test.each(["random", "casual", "greedy"])(
  "tables play the very turns of %s, word for word",
  (level) => {
    for (const rules of BOXES) {
      const model = modelOf(rules);
      const [quick, plain] = [habitSimulator, playSimulator].map((simulatorOf) => {
        const seeded = seededRandom(level);
        // Words from the uneven tail, which a roll must pass over, would otherwise never come up.
        const random = () => (seeded() % 50 === 0 ? 2 ** 32 - 1 - (seeded() % 6) : seeded());
        random.fill = (words) => words.set(words.map(random));
        const simulator = simulatorOf(model, habitOf(level, rules));
        const counts = new Float64Array(model.scores.length);
        for (const turns of [1, 200, 600]) simulator.play(turns, random, counts);
        return counts;
      });
      expect(quick).toEqual(plain);
    }
  },
);

test("words in bulk are the generator's own, in order", () => {
  const [single, bulk, words] = [seededRandom(1), seededRandom(1), new Uint32Array(500)];
  const first = bulk();
  bulk.fill(words);
  expect([first, ...words, bulk()]).toEqual(Array.from({ length: 502 }, single));
});

test.each([
  ["random", 20.539450000000002],
  ["casual", 14.9793],
  ["greedy", 11.43785],
  ["score", 11.005549999999996],
])("a released seed gives %s its released mean", (strategy, meanScore) => {
  expect(simulate({}, { strategy, turns: 20_000, seed: 7 }).meanScore).toBe(meanScore);
});
