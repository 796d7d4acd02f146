import { expect, test } from "vitest";
import { PRESETS } from "../rules/presets.js";
import { modelOf } from "../solver/turn-model.js";
import { habitSimulator } from "./habit-walk.js";
import { habitOf } from "./levels.js";
import { seededRandom } from "./seeded-random.js";
import { playSimulator } from "./simulate.js";

const BOXES = [
  ...["classic", "jackpot", "either-die", "three-down"].map((name) => PRESETS[name]),
  { ...PRESETS.classic, rows: 2, tiles: 6, backTiles: "same-roll" },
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
        const simulator = simulatorOf(model, habitOf(level, rules));
        const counts = new Float64Array(model.scores.length);
        for (const turns of [1, 700, 1500]) simulator.play(turns, random, counts);
        return counts;
      });
      expect(quick).toEqual(plain);
    }
  },
);
