import type { DiceCount } from "../rules/dice.js";
import type { TileSet } from "../rules/tiles.js";
import type { Box } from "./box.js";
import { beats } from "./goal.js";
import { firstSlot } from "./move-graph.js";

/** What each way of ending a turn is worth, by rank. Higher is better. Goals differ only in this. */
export interface Aim {
  readonly worth: Float64Array;
  /** Decides between choices whose values are tied. */
  readonly tieBreak: Float64Array;
}

/** A choice for every board and roll. */
export interface Policy {
  /** How many dice to roll on each board. */
  readonly dice: Uint8Array;
  /** For each slot, the board after the move: the same board after a dead roll. */
  readonly next: Uint16Array;
}

/** The best policy for an aim, and what it expects from each board before a roll. */
export interface BestPlay extends Policy {
  readonly value: Float64Array;
  readonly tieBreak: Float64Array;
}

export function emptyPlay({ graph }: Box): BestPlay {
  return {
    dice: new Uint8Array(graph.boards),
    next: new Uint16Array(graph.firstMove.length - 1),
    value: new Float64Array(graph.boards),
    tieBreak: new Float64Array(graph.boards),
  };
}

/** Chooses a board's moves for one die or two, and takes that count if it is the best so far. */
function playBoard(box: Box, aim: Aim, play: BestPlay, board: TileSet, dice: DiceCount): void {
  const { graph } = box;
  const { firstMove, moves } = graph;
  const { chances } = graph.kinds[dice];
  const { value, tieBreak, next } = play;
  const deadValue = aim.worth[box.rankOf[board]];
  const deadTieBreak = aim.tieBreak[box.rankOf[board]];
  let valueSum = 0;
  let tieBreakSum = 0;
  let slot = firstSlot(graph, board, dice);
  for (let kind = 0; kind < chances.length; kind++, slot++) {
    const end = firstMove[slot + 1];
    let move = firstMove[slot];
    if (move === end) {
      next[slot] = board;
      valueSum += chances[kind] * deadValue;
      tieBreakSum += chances[kind] * deadTieBreak;
      continue;
    }
    let best = moves[move];
    while (++move < end) {
      const other = moves[move];
      if (beats(value[other], tieBreak[other], value[best], tieBreak[best])) best = other;
    }
    next[slot] = best;
    valueSum += chances[kind] * value[best];
    tieBreakSum += chances[kind] * tieBreak[best];
  }
  const hasRival = dice === 1 && graph.dice[board] === 3;
  if (hasRival && !beats(valueSum, tieBreakSum, value[board], tieBreak[board])) return;
  play.dice[board] = dice;
  value[board] = valueSum;
  tieBreak[board] = tieBreakSum;
}

/** Best play from every board. A full tie goes to two dice, and to the highest tiles. */
export function sweep(box: Box, aim: Aim, play: BestPlay = emptyPlay(box)): BestPlay {
  const { boards, dice } = box.graph;
  play.value[0] = aim.worth[0];
  play.tieBreak[0] = aim.tieBreak[0];
  for (let board = 1; board < boards; board++) {
    if (dice[board] & 2) playBoard(box, aim, play, board, 2);
    if (dice[board] & 1) playBoard(box, aim, play, board, 1);
  }
  return play;
}
