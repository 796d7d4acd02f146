import type { DiceCount } from "../rules/box/dice.js";
import type { TileSet } from "../rules/box/tiles.js";
import type { Policy } from "./sweep.js";
import type { TurnModel } from "./turn-model.js";
import { loadGraph, loadMoves, WORKSPACE } from "./workspace.js";

// Restated for the sake of speed, as workspace.ts explains.
const workspace = WORKSPACE;

/** The mean worth of rolling `dice` on a board, given the means from every lower board. */
export function meanAfterRoll(
  model: TurnModel,
  policy: Policy,
  worth: Float64Array,
  means: Float64Array,
  board: number,
  dice: DiceCount,
): number {
  const { chances } = model.graph.moves[dice];
  const first = board * chances.length;
  let mean = 0;
  for (let kind = 0; kind < chances.length; kind++) {
    const next = policy.next[dice][first + kind];
    mean += chances[kind] * (next === board ? worth[model.rankOf[board]] : means[next]);
  }
  return mean;
}

/** The mean of `worth`, which is by rank, from each board when a policy is followed. */
export function meansUnder(model: TurnModel, policy: Policy, worth: Float64Array): Float64Array {
  const means = new Float64Array(model.graph.boards);
  means[0] = worth[0];
  for (let board = 1; board < means.length; board++) {
    means[board] = meanAfterRoll(
      model,
      policy,
      worth,
      means,
      board,
      policy.dice[board] as DiceCount,
    );
  }
  return means;
}

/** The chance of each final score, by rank, when a policy is followed from a board. */
export function endingsUnder(
  model: TurnModel,
  policy: Policy,
  open: TileSet = model.layout.start,
): Float64Array {
  const from = model.layout.indexOf(open);
  const { chances, next, reached } = workspace;
  const places = loadGraph(model.graph);
  loadMoves(places, policy.next[1], policy.next[2]);
  const endings = new Float64Array(model.scores.length);
  reached.fill(0, 0, from);
  reached[from] = 1;
  for (let board = from; board > 0; board--) {
    const chance = reached[board];
    if (chance === 0) continue;
    const place = policy.dice[board] === 2 ? places[2] : places[1];
    // Dead rolls lead back to the board, so it collects the chance of ending there.
    reached[board] = 0;
    const slots = place.slot + board * place.kinds - place.kind;
    for (let kind = place.kind, last = kind + place.kinds; kind < last; kind++) {
      reached[next[(slots + kind) | 0]] += chance * chances[kind];
    }
    endings[model.rankOf[board]] += reached[board];
  }
  endings[0] = reached[0];
  return endings;
}
