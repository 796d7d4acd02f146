import { addTile } from "../rules/box/scoring.js";
import { tileBit } from "../rules/box/tiles.js";
import type { TurnRules } from "../rules/settings.js";
import { buildMoveGraph, type MoveGraph } from "./move-graph.js";
import { recent } from "./recent.js";

/**
 * What the solver knows of a box before it has a goal. Arrays "by rank" have an entry for each
 * score that a turn can end on, lowest first, so rank 0 is the shut box.
 */
export interface Box {
  /** Equal for two boxes just when their turns are the same. */
  readonly key: string;
  readonly rules: TurnRules;
  readonly graph: MoveGraph;
  /** By rank. */
  readonly scores: Float64Array;
  /** The rank of each board's score. */
  readonly rankOf: Uint16Array;
}

const boxes = recent<Box>(8);

/** The number of entries of a rising list that are below `value`. */
export function countBelow(rising: ArrayLike<number>, value: number): number {
  let low = 0;
  for (let high = rising.length; low < high; ) {
    const middle = (low + high) >> 1;
    if (rising[middle] < value) low = middle + 1;
    else high = middle;
  }
  return low;
}

export function boxOf(rules: TurnRules): Box {
  const key = [rules.tiles, rules.shut, rules.oneDie, rules.oneDieWhen, rules.scoring].join();
  return boxes(key, () => {
    const graph = buildMoveGraph(rules);
    const byBoard = [0];
    for (let tile = 1; tile <= rules.tiles; tile++) {
      for (let rest = 0, end = tileBit(tile); rest < end; rest++) {
        byBoard.push(addTile(rules.scoring, byBoard[rest], tile));
      }
    }
    const scores = new Float64Array(new Set(byBoard)).sort();
    const ranks = new Map(Array.from(scores, (score, rank) => [score, rank]));
    const rankOf = new Uint16Array(byBoard.map((score) => ranks.get(score) as number));
    return { key, rules, graph, scores, rankOf };
  });
}
