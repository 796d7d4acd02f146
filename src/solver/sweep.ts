import type { DiceCount } from "../rules/dice.js";
import type { TileSet } from "../rules/tiles.js";
import type { Box } from "./box.js";
import { beats, TIE } from "./goal.js";
import { BOARD_BITS, LOW_BOARDS } from "./move-graph.js";

/** What each way of ending a turn is worth, by rank. Higher is better. Goals differ only in this. */
export interface Aim {
  readonly worth: Float64Array;
  /** Decides between choices whose values are tied. */
  readonly tieBreak: Float64Array;
  /**
   * How many of the lowest ranks are worth what they were in the last sweep of the same play. A
   * move never raises the score, so boards of those ranks need no solving again.
   */
  readonly settled?: number;
}

/** A choice for every board and roll. */
export interface Policy {
  /** How many dice to roll on each board. */
  readonly dice: Uint8Array;
  /** For each slot, the board after the move: the same board after a dead roll. */
  readonly next: Readonly<Record<DiceCount, Uint16Array>>;
}

/** The best policy for an aim, and what it expects from each board before a roll. */
export interface BestPlay extends Policy {
  readonly value: Float64Array;
  readonly tieBreak: Float64Array;
}

// The engine compiles a module's own constants into the loops below, which saves a third of their
// time. So sweeps work in these arrays and copy them out, and imported numbers are restated.
const SLOT_SHIFT = BOARD_BITS;
const BOARD_MASK = (1 << BOARD_BITS) - 1;
const CLEARLY_APART = 2 * TIE;
const value = new Float64Array(BOARD_MASK + 1);
const tieBreak = new Float64Array(BOARD_MASK + 1);

export function emptyPlay({ graph }: Box): BestPlay {
  return {
    dice: new Uint8Array(graph.boards).fill(2),
    next: { 1: graph.moves[1].usual.slice(), 2: graph.moves[2].usual.slice() },
    value: new Float64Array(graph.boards),
    tieBreak: new Float64Array(graph.boards),
  };
}

/** Solves the boards from `from` up to `to` for one number of dice. The loops here set the solver's speed. */
function playBoards(
  box: Box,
  aim: Aim,
  play: BestPlay,
  dice: DiceCount,
  from: TileSet,
  to: TileSet,
): void {
  const { chances, usual, firstOther, others } = box.graph.moves[dice];
  const { rankOf } = box;
  const { worth, tieBreak: tieWorth, settled = 0 } = aim;
  const next = dice === 2 ? play.next[2] : play.next[1];
  const kinds = chances.length;
  for (let board = from; board < to; board++) {
    if (rankOf[board] < settled) continue;
    const end = firstOther[board + 1];
    if (settled > 0) {
      for (let index = firstOther[board]; index < end; index++) {
        next[others[index] >> SLOT_SHIFT] = usual[others[index] >> SLOT_SHIFT];
      }
    }
    for (let index = firstOther[board]; index < end; index++) {
      const slot = others[index] >> SLOT_SHIFT;
      const other = others[index] & BOARD_MASK;
      const held = next[slot] & BOARD_MASK;
      if (value[held] - value[other] > CLEARLY_APART * Math.abs(value[held])) continue;
      if (beats(value[other], tieBreak[other], value[held], tieBreak[held])) next[slot] = other;
    }
    // Dead rolls lead back to the board, so for now it holds the worth of ending there.
    value[board] = worth[rankOf[board]];
    tieBreak[board] = tieWorth[rankOf[board]];
    let valueSum = 0;
    let tieBreakSum = 0;
    for (let kind = 0, slot = board * kinds; kind < kinds; kind++, slot++) {
      const after = next[slot] & BOARD_MASK;
      valueSum += chances[kind] * value[after];
      tieBreakSum += chances[kind] * tieBreak[after];
    }
    value[board] = valueSum;
    tieBreak[board] = tieBreakSum;
  }
}

function playLowBoard(box: Box, aim: Aim, play: BestPlay, board: TileSet): void {
  if (box.rankOf[board] < (aim.settled ?? 0)) return;
  const allowed = box.graph.dice[board];
  const first = allowed === 1 ? 1 : 2;
  playBoards(box, aim, play, first, board, board + 1);
  play.dice[board] = first;
  if (allowed !== 3) return;
  const twoValue = value[board];
  const twoTieBreak = tieBreak[board];
  playBoards(box, aim, play, 1, board, board + 1);
  if (beats(value[board], tieBreak[board], twoValue, twoTieBreak)) {
    play.dice[board] = 1;
  } else {
    value[board] = twoValue;
    tieBreak[board] = twoTieBreak;
  }
}

/** Best play from every board. A full tie goes to two dice, and to the highest tiles. */
export function sweep(box: Box, aim: Aim, play: BestPlay = emptyPlay(box)): BestPlay {
  const { boards, moves } = box.graph;
  if (aim.settled) {
    value.set(play.value);
    tieBreak.set(play.tieBreak);
  } else {
    play.next[1].set(moves[1].usual);
    play.next[2].set(moves[2].usual);
  }
  value[0] = aim.worth[0];
  tieBreak[0] = aim.tieBreak[0];
  for (let board = 1; board < LOW_BOARDS; board++) playLowBoard(box, aim, play, board);
  playBoards(box, aim, play, 2, LOW_BOARDS, boards);
  play.value.set(value.subarray(0, boards));
  play.tieBreak.set(tieBreak.subarray(0, boards));
  return play;
}
