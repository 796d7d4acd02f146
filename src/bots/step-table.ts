// Walker's alias method. Each board has a row of equally likely cells, and each cell is cut between
// two outcomes, so a step costs the same however many outcomes there are. Of a step's 32 random
// bits, some pick the cell and the rest a point in it.

import type { Policy } from "../solver/sweep.js";
import type { TurnModel } from "../solver/turn-model.js";
import { SLOTS } from "../solver/workspace.js";
import { type Steps, visitChain } from "./chain.js";
import type { Habit } from "./levels.js";

/** A graph has room for two moves a slot, and rounding a row up less than doubles it. */
export const MOST_CELLS: number = 4 * SLOTS;

export interface Row {
  readonly board: number;
  readonly firstCell: number;
  /** The row has 2 to the power of this many cells. */
  readonly cellBits: number;
}

interface Cells {
  /** By cell: the point at which it is cut. */
  readonly cuts: Uint32Array;
  /** Two for each cell: the outcome from its cut up, and the one below. */
  readonly outcomes: Uint16Array;
}

export interface StepTable extends Cells {
  /** For each board that a turn can meet, from the start down. */
  readonly rows: readonly Row[];
  /** No turn can end on a higher rank. */
  readonly worstRank: number;
}

/** Gives each outcome a cell, and tops up the cells that fall short from those that overflow. */
function fillRow(
  { cuts, outcomes: sides }: Cells,
  { firstCell, cellBits }: Row,
  { count, outcomes, chances: shares }: Steps,
): void {
  const size = 1 << cellBits;
  const whole = 1 / size;
  for (let cell = 0; cell < size; cell++) {
    if (cell >= count) shares[cell] = 0;
    sides[2 * (firstCell + cell)] = sides[2 * (firstCell + cell) + 1] = outcomes[cell];
  }
  let giver = 0;
  for (let cell = 0; cell < size; cell++) {
    // A giver may fall short in its turn. If it has been passed already, it is topped up at once.
    for (let taker = cell; taker <= cell && shares[taker] < whole; taker = giver) {
      while (giver < size && shares[giver] < whole) giver++;
      if (giver === size) return;
      cuts[firstCell + taker] = shares[taker] * 2 ** 32;
      sides[2 * (firstCell + taker)] = outcomes[giver];
      shares[giver] -= whole - shares[taker];
    }
  }
}

export function stepTableOf(model: TurnModel, strategy: Policy | Habit): StepTable {
  const cells = { cuts: new Uint32Array(MOST_CELLS), outcomes: new Uint16Array(2 * MOST_CELLS) };
  const rows: Row[] = [];
  let [used, worstRank] = [0, 0];
  visitChain(model, strategy, (steps) => {
    const row = { board: steps.board, firstCell: used, cellBits: 32 - Math.clz32(steps.count - 1) };
    rows.push(row);
    if (steps.chances[0] > 0) worstRank = Math.max(worstRank, model.rankOf[steps.board]);
    fillRow(cells, row, steps);
    used += 1 << row.cellBits;
  });
  const [cuts, outcomes] = [cells.cuts.slice(0, used), cells.outcomes.slice(0, 2 * used)];
  return { cuts, outcomes, rows, worstRank };
}
