import { Bench } from "tinybench";
import { DEFAULT_RULES } from "../src/rules/settings.js";
import { boxOf } from "../src/solver/box.js";
import { buildMoveGraph } from "../src/solver/move-graph.js";
import { emptyPlay, sweep } from "../src/solver/sweep.js";
import { aimOf } from "../src/solver/turn-plan.js";

export function run(): void {
  const bench = new Bench({ time: 300 });
  for (const tiles of [9, 12]) {
    const rules = { ...DEFAULT_RULES, tiles };
    const box = boxOf(rules);
    const [aim, play] = [aimOf(box, "score"), emptyPlay(box)];
    bench.add(`move graph, ${tiles} tiles`, () => void buildMoveGraph(rules));
    bench.add(`sweep, ${tiles} tiles`, () => void sweep(box, aim, play));
  }
  bench.runSync();
  console.table(bench.table());
}
