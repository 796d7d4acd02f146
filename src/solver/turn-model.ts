import type { Layout } from "../rules/box/layout.js";
import { layoutOf } from "../rules/box/layouts.js";
import type { TileSet } from "../rules/box/tiles.js";
import type { TurnRules } from "../rules/box/turn-rules.js";
import { buildMoveGraph, type MoveGraph } from "./move-graph.js";
import { recent } from "./recent.js";

/**
 * What the solver knows of a box before it has a goal. Arrays "by rank" have an entry for each
 * score that a turn can end on, lowest first, so rank 0 is the shut box.
 */
export interface TurnModel {
  /** Equal for two models just when their turns are the same. */
  readonly key: string;
  readonly rules: TurnRules;
  readonly layout: Layout;
  /** The index of the board on which a turn starts. */
  readonly start: number;
  readonly graph: MoveGraph;
  /** By rank. */
  readonly scores: Float64Array;
  /** The rank of each board's score, by the board's index. */
  readonly rankOf: Uint16Array;
}

const models = recent<TurnModel>(8);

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

export function modelOf(rules: TurnRules): TurnModel {
  const layout = layoutOf(rules);
  const key = [layout.key, rules.shut, rules.oneDie, rules.oneDieWhen, rules.operations].join();
  return models(key, () => {
    const graph = buildMoveGraph(rules);
    const byBoard = Array.from({ length: layout.boards }, (_, index) =>
      layout.score(layout.boardAt(index)),
    );
    const scores = new Float64Array(new Set(byBoard)).sort();
    const ranks = new Map(Array.from(scores, (score, rank) => [score, rank]));
    const rankOf = new Uint16Array(byBoard.map((score) => ranks.get(score) as number));
    return { key, rules, layout, start: layout.indexOf(layout.start), graph, scores, rankOf };
  });
}

/** The rank of a turn in which no tile is shut. No turn ends on a higher one. */
export function topRank({ rankOf, start }: TurnModel): number {
  return rankOf[start];
}

/** One of the boards whose score has this rank. */
export function boardScoring({ layout, rankOf }: TurnModel, rank: number): TileSet {
  return layout.boardAt(rankOf.indexOf(rank));
}
