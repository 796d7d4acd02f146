import type { DiceCount } from "../rules/box/dice.js";
import { beats, TIE } from "./goal.js";
import { KIND_SHIFT } from "./move-graph.js";
import type { TurnModel } from "./turn-model.js";
import { loadGraph, loadMoves, type Place, type Places, WORKSPACE } from "./workspace.js";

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

// Imports are restated for the sake of speed, as workspace.ts explains.
const workspace = WORKSPACE;
const BEATS = beats;
const SHIFT = KIND_SHIFT;
const CLEARLY_APART = 2 * TIE;

export function emptyPlay({ graph }: TurnModel): BestPlay {
  return {
    dice: new Uint8Array(graph.boards).fill(2),
    next: { 1: graph.moves[1].usual.slice(), 2: graph.moves[2].usual.slice() },
    value: new Float64Array(graph.boards),
    tieBreak: new Float64Array(graph.boards),
  };
}

/** Solves the boards from `from` up to `to` for one number of dice. The loops here set the solver's speed. */
function playBoards(place: Place, settled: number, from: number, to: number): void {
  const { chances, usual, firstOther, others, next } = workspace;
  const { rankOf, worth, tieWorth, value, tieBreak } = workspace;
  const shift = SHIFT;
  const boardMask = (1 << shift) - 1;
  const clearlyApart = CLEARLY_APART;
  const isBetter = BEATS;
  const { kinds, kind: firstKind, slot: firstSlot } = place;
  for (let board = from; board < to; board++) {
    const rank = rankOf[board];
    if (rank < settled) continue;
    const start = place.other + firstOther[place.board + board];
    const end = place.other + firstOther[place.board + board + 1];
    const boardSlot = firstSlot + board * kinds;
    if (settled > 0) {
      for (let index = start; index < end; index++) {
        const slot = (boardSlot + (others[index] >> shift)) | 0;
        next[slot] = usual[slot];
      }
    }
    for (let index = start; index < end; index++) {
      const move = others[index];
      const slot = (boardSlot + (move >> shift)) | 0;
      const other = move & boardMask;
      const held = next[slot];
      const heldValue = value[held];
      if (heldValue - value[other] > clearlyApart * Math.abs(heldValue)) continue;
      if (isBetter(value[other], tieBreak[other], heldValue, tieBreak[held])) next[slot] = other;
    }
    // Dead rolls lead back to the board, so for now it holds the worth of ending there.
    value[board] = worth[rank];
    tieBreak[board] = tieWorth[rank];
    let valueSum = 0;
    let tieBreakSum = 0;
    const slots = boardSlot - firstKind;
    for (let kind = firstKind, last = firstKind + kinds; kind < last; kind++) {
      const after = next[(slots + kind) | 0];
      const chance = chances[kind];
      valueSum += chance * value[after];
      tieBreakSum += chance * tieBreak[after];
    }
    value[board] = valueSum;
    tieBreak[board] = tieBreakSum;
  }
}

/** Solves a board that may allow one die, and gives the best number of dice. */
function playLowBoard(places: Places, settled: number, board: number, allowed: number): DiceCount {
  const { value, tieBreak } = workspace;
  const first = allowed === 1 ? 1 : 2;
  playBoards(places[first], settled, board, board + 1);
  if (allowed !== 3) return first;
  const twoValue = value[board];
  const twoTieBreak = tieBreak[board];
  playBoards(places[1], settled, board, board + 1);
  if (beats(value[board], tieBreak[board], twoValue, twoTieBreak)) return 1;
  value[board] = twoValue;
  tieBreak[board] = twoTieBreak;
  return 2;
}

/** Best play from every board. A full tie goes to two dice, and to the highest tiles. */
export function sweep(model: TurnModel, aim: Aim, play: BestPlay = emptyPlay(model)): BestPlay {
  const { graph, rankOf } = model;
  const { value, tieBreak, next } = workspace;
  const { settled = 0 } = aim;
  const places = loadGraph(graph);
  workspace.rankOf.set(rankOf);
  workspace.worth.set(aim.worth);
  workspace.tieWorth.set(aim.tieBreak);
  if (settled > 0) {
    value.set(play.value);
    tieBreak.set(play.tieBreak);
    loadMoves(places, play.next[1], play.next[2]);
  } else {
    loadMoves(places, graph.moves[1].usual, graph.moves[2].usual);
  }

  value[0] = aim.worth[0];
  tieBreak[0] = aim.tieBreak[0];
  for (let board = 1; board < graph.lowBoards; board++) {
    if (rankOf[board] < settled) continue;
    play.dice[board] = playLowBoard(places, settled, board, graph.dice[board]);
  }
  playBoards(places[2], settled, graph.lowBoards, graph.boards);

  play.value.set(value.subarray(0, graph.boards));
  play.tieBreak.set(tieBreak.subarray(0, graph.boards));
  for (const dice of [1, 2] as const) {
    const { slot } = places[dice];
    play.next[dice].set(next.subarray(slot, slot + play.next[dice].length));
  }
  return play;
}
