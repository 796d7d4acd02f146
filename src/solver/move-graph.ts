import { ALL_ROLLS, type DiceCount } from "../rules/box/dice.js";
import type { Layout } from "../rules/box/layout.js";
import { layoutOf } from "../rules/box/layouts.js";
import { allowedDice, setsForRoll } from "../rules/box/moves.js";
import { sumOf, type TileSet } from "../rules/box/tiles.js";
import type { TurnRules } from "../rules/box/turn-rules.js";

/**
 * Every legal move for one die or for two, flat. Rolls that allow the same moves, such as 3 + 5 and
 * 2 + 6, are one kind, and a slot is a board and a kind: `board * chances.length + kind`.
 */
export interface Moves {
  /** The kind of each roll of `ALL_ROLLS`. */
  readonly kindOf: readonly number[];
  /** By kind. */
  readonly chances: Float64Array;
  /** By slot, the board after the move of the highest tiles: the same board after a dead roll. */
  readonly usual: Uint16Array;
  /** A board's other moves run from its entry here up to the next board's. */
  readonly firstOther: Int32Array;
  /** Each other move as `kind << KIND_SHIFT | board after it`, highest tiles first within a slot. */
  readonly others: Int32Array;
}

/**
 * Boards go by their index in the layout. Every move leads to a lower one, so rising order is
 * solving order.
 */
export interface MoveGraph {
  readonly boards: number;
  /** No board from this index up allows one die. */
  readonly lowBoards: number;
  /** For each board, the sum of the dice counts that it allows: 1, 2, or 3 for a choice. */
  readonly dice: Uint8Array;
  readonly moves: Readonly<Record<DiceCount, Moves>>;
}

/** A board's index is kept in 16 bits. */
export const KIND_SHIFT = 16;

function rollKinds(rules: TurnRules, dice: DiceCount) {
  const sets: (readonly TileSet[])[] = [];
  const counts: number[] = [];
  const kindOf = ALL_ROLLS[dice].map((roll) => {
    const inBox = setsForRoll(rules, roll);
    let kind = sets.findIndex(
      (known) => known.length === inBox.length && known.every((set, at) => set === inBox[at]),
    );
    if (kind < 0) kind = sets.push(inBox) - 1;
    counts[kind] = (counts[kind] ?? 0) + 1;
    return kind;
  });
  return { kindOf, sets, chances: new Float64Array(counts.map((count) => count / kindOf.length)) };
}

/** Fills in the usual moves, and counts each board's others. */
function listUsualMoves(
  layout: Layout,
  sets: (readonly TileSet[])[],
  usual: Uint16Array,
  counts: Int32Array,
): void {
  const [kinds, boards] = [sets.length, counts.length - 1];
  const { nextShutting } = layout;
  for (let kind = 0; kind < kinds; kind++) {
    for (let board = 0; board < boards; board++) usual[board * kinds + kind] = board;
    for (const set of sets[kind]) {
      const weight = layout.indexOf(set);
      for (
        let board = layout.firstShutting(set);
        board < boards;
        board = nextShutting(set, board)
      ) {
        if (usual[board * kinds + kind] === board) usual[board * kinds + kind] = board - weight;
        else counts[board + 1]++;
      }
    }
  }
}

function listOtherMoves(
  layout: Layout,
  sets: (readonly TileSet[])[],
  usual: Uint16Array,
  firstOther: Int32Array,
): Int32Array {
  const [kinds, boards] = [sets.length, firstOther.length - 1];
  const { nextShutting } = layout;
  const others = new Int32Array(firstOther[boards]);
  const free = firstOther.slice();
  for (let kind = 0; kind < kinds; kind++) {
    for (const set of sets[kind].slice(1)) {
      const weight = layout.indexOf(set);
      for (
        let board = layout.firstShutting(set);
        board < boards;
        board = nextShutting(set, board)
      ) {
        const after = board - weight;
        if (usual[board * kinds + kind] !== after)
          others[free[board]++] = (kind << KIND_SHIFT) | after;
      }
    }
  }
  return others;
}

function listMoves(rules: TurnRules, dice: DiceCount, boards: number): Moves {
  const { kindOf, sets, chances } = rollKinds(rules, dice);
  const layout = layoutOf(rules);
  const usual = new Uint16Array(boards * chances.length);
  const firstOther = new Int32Array(boards + 1);
  listUsualMoves(layout, sets, usual, firstOther);
  for (let board = 0; board < boards; board++) firstOther[board + 1] += firstOther[board];
  return {
    kindOf,
    chances,
    usual,
    firstOther,
    others: listOtherMoves(layout, sets, usual, firstOther),
  };
}

export function buildMoveGraph(rules: TurnRules): MoveGraph {
  const layout = layoutOf(rules);
  const { boards } = layout;
  const lowBoards = layout.indexOf(layout.low) + 1;
  const dice = new Uint8Array(boards).fill(2);
  for (let board = 0; board < lowBoards; board++)
    dice[board] = sumOf(allowedDice(rules, layout.boardAt(board)));
  return {
    boards,
    lowBoards,
    dice,
    moves: { 1: listMoves(rules, 1, lowBoards), 2: listMoves(rules, 2, boards) },
  };
}
