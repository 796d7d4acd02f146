import { ALL_ROLLS, type DiceCount } from "../rules/dice.js";
import type { TurnRules } from "../rules/settings.js";
import { fullBox, type TileSet } from "../rules/tiles.js";
import { allowedDice, setsForRoll } from "../rules/turn.js";

/** The rolls of one die or two, in kinds that allow the same moves: 3 + 5 and 2 + 6, say. */
export interface RollKinds {
  /** The kind of each roll of `ALL_ROLLS`. */
  readonly kindOf: readonly number[];
  readonly chances: Float64Array;
  readonly sets: readonly (readonly TileSet[])[];
}

/**
 * Every legal move of a box, flat. A board is its set of open tiles, and every move leads to a
 * lower number, so rising order is solving order. A slot is a board and a kind of roll.
 */
export interface MoveGraph {
  readonly boards: number;
  readonly kinds: Readonly<Record<DiceCount, RollKinds>>;
  /** For each board, the sum of the dice counts that it allows: 1, 2, or 3 for a choice. */
  readonly dice: Uint8Array;
  /** The moves of a slot run from its entry here up to the next slot's. */
  readonly firstMove: Int32Array;
  /** The board that each move leaves. */
  readonly moves: Uint16Array;
}

/** One die is never allowed while a tile above 6 is open. */
const LOW_BOARDS = fullBox(6) + 1;

function rollKinds(rules: TurnRules, dice: DiceCount): RollKinds {
  const box = fullBox(rules.tiles);
  const names: string[] = [];
  const sets: TileSet[][] = [];
  const counts: number[] = [];
  const kindOf = ALL_ROLLS[dice].map((roll) => {
    const inBox = setsForRoll(rules.shut, roll).filter((set) => set <= box);
    const name = inBox.join();
    if (!names.includes(name)) {
      names.push(name);
      sets.push(inBox);
      counts.push(0);
    }
    const kind = names.indexOf(name);
    counts[kind]++;
    return kind;
  });
  return { kindOf, sets, chances: new Float64Array(counts.map((count) => count / kindOf.length)) };
}

/** The first of a board's slots, one for each kind of roll. The slots of one die come last. */
export function firstSlot(graph: MoveGraph, board: TileSet, dice: DiceCount): number {
  const kindsOfTwo = graph.kinds[2].chances.length;
  if (dice === 2) return board * kindsOfTwo;
  return graph.boards * kindsOfTwo + board * graph.kinds[1].chances.length;
}

function countMoves(kinds: RollKinds, boards: number): number {
  let moves = 0;
  for (const set of kinds.sets.flat()) {
    // Each tile of a set is open on half the boards.
    let holders = boards;
    for (let rest = set; rest !== 0; rest &= rest - 1) holders >>= 1;
    moves += holders;
  }
  return moves;
}

function listMoves(graph: MoveGraph, dice: DiceCount, boards: number): void {
  const { firstMove, moves } = graph;
  const sets = new Int32Array(graph.kinds[dice].sets.flat());
  const sizes = new Int32Array(graph.kinds[dice].sets.map((kind) => kind.length));
  let slot = firstSlot(graph, 0, dice);
  let move = firstMove[slot];
  for (let board = 0; board < boards; board++) {
    for (let kind = 0, index = 0; kind < sizes.length; kind++) {
      for (const end = index + sizes[kind]; index < end; index++) {
        // Always written, and kept only if every tile is open: a branch here would be unpredictable.
        moves[move] = board ^ sets[index];
        move += ((sets[index] & ~board) - 1) >>> 31;
      }
      firstMove[++slot] = move;
    }
  }
}

export function buildMoveGraph(rules: TurnRules): MoveGraph {
  const boards = fullBox(rules.tiles) + 1;
  const kinds = { 1: rollKinds(rules, 1), 2: rollKinds(rules, 2) };
  const dice = new Uint8Array(boards).fill(2);
  for (let board = 0; board < LOW_BOARDS; board++) {
    dice[board] = allowedDice(rules, board).reduce((sum, count) => sum + count, 0);
  }
  const slots = boards * kinds[2].chances.length + LOW_BOARDS * kinds[1].chances.length;
  const moves = countMoves(kinds[2], boards) + countMoves(kinds[1], LOW_BOARDS);
  const firstMove = new Int32Array(slots + 1);
  const graph = { boards, kinds, dice, firstMove, moves: new Uint16Array(moves + 1) };
  listMoves(graph, 2, boards);
  listMoves(graph, 1, LOW_BOARDS);
  return graph;
}
