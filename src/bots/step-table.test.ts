import { expect, test } from "vitest";
import { PRESETS } from "../rules/presets.js";
import { evaluatePlay } from "../solver/evaluate.js";
import { modelOf } from "../solver/turn-model.js";
import { habitOf } from "./levels.js";
import { stepTableOf } from "./step-table.js";

/** The chance of each rank that a table's cells give, with no sampling. */
function endingsOf({ graph, scores, start }, { rows, cuts, outcomes }) {
  const reached = new Float64Array(graph.boards + scores.length);
  reached[start] = 1;
  for (const { board, firstCell, cellBits } of rows) {
    for (let cell = firstCell; cell < firstCell + 2 ** cellBits; cell++) {
      const below = cuts[cell] / 2 ** 32;
      reached[outcomes[2 * cell]] += reached[board] * (2 ** -cellBits - below);
      reached[outcomes[2 * cell + 1]] += reached[board] * below;
    }
  }
  return reached.slice(graph.boards).with(0, reached[0]);
}

const BOXES = [
  ...["classic", "jackpot", "either-die", "three-down"].map((name) => PRESETS[name]),
  { ...PRESETS.classic, rows: 2, tiles: 6, backTiles: "same-roll" },
];

test.each(["random", "casual", "greedy"])("the table of %s has its exact chances", (level) => {
  for (const rules of BOXES) {
    const [model, habit] = [modelOf(rules), habitOf(level, rules)];
    const [table, exact] = [stepTableOf(model, habit), evaluatePlay(model, habit)];
    for (const [rank, chance] of endingsOf(model, table).entries())
      expect(chance).toBeCloseTo(exact[rank], 8);
    expect(table.worstRank).toBe(exact.findLastIndex((chance) => chance > 0));
  }
});
