// The arrays that the solver's inner loops work in. They never move, so the engine can compile their
// addresses into a loop, which more than doubles its speed. Node 20 does so only for a constant of
// the loop's own module that is put in a local variable before the loop begins.

import type { DiceCount } from "../rules/box/dice.js";
import { MOST_BOARDS } from "../rules/box/layouts.js";
import type { MoveGraph } from "./move-graph.js";

/** Two dice fall in 21 ways that can differ, and one die in 6. */
const KINDS = 21 + 6;
export const SLOTS: number = MOST_BOARDS * KINDS;

interface Workspace {
  /** A graph's `Moves`, for two dice and then for one. */
  readonly chances: Float64Array;
  readonly usual: Uint16Array;
  readonly firstOther: Int32Array;
  readonly others: Int32Array;
  /** A policy's moves, by the same slots as `usual`. */
  readonly next: Uint16Array;
  /** By board. */
  readonly rankOf: Uint16Array;
  readonly value: Float64Array;
  readonly tieBreak: Float64Array;
  readonly reached: Float64Array;
  /** By rank. */
  readonly worth: Float64Array;
  readonly tieWorth: Float64Array;
}

export const WORKSPACE: Workspace = {
  chances: new Float64Array(KINDS),
  usual: new Uint16Array(SLOTS),
  firstOther: new Int32Array(2 * (MOST_BOARDS + 1)),
  others: new Int32Array(SLOTS),
  next: new Uint16Array(SLOTS),
  rankOf: new Uint16Array(MOST_BOARDS),
  value: new Float64Array(MOST_BOARDS),
  tieBreak: new Float64Array(MOST_BOARDS),
  reached: new Float64Array(MOST_BOARDS),
  worth: new Float64Array(MOST_BOARDS),
  tieWorth: new Float64Array(MOST_BOARDS),
};

/** Where the moves for a number of dice begin in each array of the workspace. */
export interface Place {
  readonly kinds: number;
  readonly kind: number;
  readonly slot: number;
  readonly board: number;
  readonly other: number;
}

export type Places = Readonly<Record<DiceCount, Place>>;

let loaded: { graph: MoveGraph; places: Places } | undefined;

/** Copies a graph into the workspace, unless it is there already. */
export function loadGraph(graph: MoveGraph): Places {
  if (loaded?.graph === graph) return loaded.places;
  const { 1: one, 2: two } = graph.moves;
  const places = {
    1: {
      kinds: one.chances.length,
      kind: two.chances.length,
      slot: two.usual.length,
      board: two.firstOther.length,
      other: two.others.length,
    },
    2: { kinds: two.chances.length, kind: 0, slot: 0, board: 0, other: 0 },
  };
  for (const dice of [1, 2] as const) {
    const [moves, place] = [graph.moves[dice], places[dice]];
    WORKSPACE.chances.set(moves.chances, place.kind);
    WORKSPACE.usual.set(moves.usual, place.slot);
    WORKSPACE.firstOther.set(moves.firstOther, place.board);
    WORKSPACE.others.set(moves.others, place.other);
  }
  loaded = { graph, places };
  return places;
}

/** Copies a move for each slot into the workspace's `next`. */
export function loadMoves(places: Places, byOne: Uint16Array, byTwo: Uint16Array): void {
  WORKSPACE.next.set(byOne, places[1].slot);
  WORKSPACE.next.set(byTwo, places[2].slot);
}
