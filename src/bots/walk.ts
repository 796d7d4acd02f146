// Plays many turns of a built-in strategy side by side. Every move leads to a lower board, so it goes
// through the boards once, from the start down, and draws a step for each turn that stands there.

import type { RandomWords } from "../rules/box/dice.js";
import { MOST_BOARDS } from "../rules/box/layouts.js";
import type { TurnModel } from "../solver/turn-model.js";
import { MOST_CELLS, type Row, type StepTable } from "./step-table.js";

const WORDS = 1024;
/** A step takes half of a random word, and rarely the next half too. */
const LAST_HALF = 2 * WORDS - 1;

/** Held and used as solver/workspace.ts explains. */
const workspace = {
  generator: new Int32Array(4),
  halves: new Uint16Array(2 * WORDS),
  cuts: new Uint32Array(MOST_CELLS),
  outcomes: new Uint16Array(2 * MOST_CELLS),
  /** By outcome: how many turns stand there. */
  standing: new Int32Array(2 * MOST_BOARDS),
};

/** The sfc32 generator. Random words are the main cost, and the seeded ones cost twice as much. */
function drawHalves(): void {
  const { generator, halves } = workspace;
  let a = generator[0];
  let b = generator[1];
  let c = generator[2];
  let counter = generator[3];
  for (let at = 0; at < halves.length; at += 2) {
    const word = (a + b + counter) | 0;
    counter = (counter + 1) | 0;
    a = b ^ (b >>> 9);
    b = (c + (c << 3)) | 0;
    c = (((c << 21) | (c >>> 11)) + word) | 0;
    halves[at] = word;
    halves[at + 1] = word >>> 16;
  }
  generator.set([a, b, c, counter]);
}

/** Moves turns on from a board until they or the halves run out. Gives the next unused half. */
function stepFrom({ board, firstCell, cellBits }: Row, firstHalf: number): number {
  const { halves, cuts, outcomes, standing } = workspace;
  const lastHalf = LAST_HALF;
  const cellMask = (1 << cellBits) - 1;
  let left = standing[board];
  let at = firstHalf;
  for (; left > 0 && at < lastHalf; left--) {
    const half = halves[at++];
    const cell = (firstCell + (half & cellMask)) | 0;
    const cut = cuts[cell];
    // A point's top bits nearly always tell its side of the cut.
    let gap = (half >> cellBits) - (cut >>> 16);
    if (gap === 0) gap = halves[at++] - (cut & 0xffff);
    // Nothing could predict the side, so it is read from the sign bit, with no branch.
    standing[outcomes[(cell << 1) | (gap >>> 31)]]++;
  }
  standing[board] = left;
  return at;
}

/** Plays whole turns, and adds each to the count of its score, by rank. */
export function walk(
  { graph, start }: TurnModel,
  table: StepTable,
  turns: number,
  random: RandomWords,
  counts: Float64Array,
): void {
  const { generator, cuts, outcomes, standing } = workspace;
  generator.set(generator.map(random));
  cuts.set(table.cuts);
  outcomes.set(table.outcomes);
  standing.fill(0, 0, graph.boards + counts.length);
  standing[start] = turns;
  let at = LAST_HALF;
  for (const row of table.rows) {
    while (standing[row.board] > 0) {
      if (at >= LAST_HALF) {
        drawHalves();
        at = 0;
      }
      at = stepFrom(row, at);
    }
  }
  counts[0] += standing[0];
  for (const rank of counts.keys()) counts[rank] += standing[graph.boards + rank];
}
