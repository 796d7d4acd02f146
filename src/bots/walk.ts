// Plays a fixed policy at speed, by a table of the step that each roll takes from each board.
import { type DiceCount, type RandomWords, randomBelow } from "../rules/box/dice.js";
import type { Box } from "../solver/box.js";
import { BOARD_BITS } from "../solver/move-graph.js";
import type { Policy } from "../solver/sweep.js";

const ROLLS = 36;

/** Each roll of a word goes to a turn of its own, so that the processor can overlap their look-ups. */
const LANES = 5;
const WORDS = 512;
/** The top 30 bits of a word make five rolls, unless they fall in the uneven tail from here on. */
const WORD_LIMIT = 2 ** 30 - (2 ** 30 % ROLLS ** LANES);

/** A step holds the next board's row. One that ends a turn is negative, with the rank in between. */
const ROW_BITS = 18;
const ROW_MASK = (1 << ROW_BITS) - 1;
const RANK_MASK = (1 << BOARD_BITS) - 1;
const ENDS = 1 << 31;

/** Held and used as solver/workspace.ts explains. */
const workspace = {
  steps: new Int32Array(ROLLS << BOARD_BITS),
  words: new Uint32Array(WORDS),
  /** The latest step of each lane. */
  lanes: new Int32Array(LANES),
  endings: new Int32Array(WORDS * LANES),
  /** By rank. */
  tallies: new Int32Array(RANK_MASK + 1),
};

/** The step for each board and roll. A turn that ends leads to the full box. */
export function stepsOf({ graph, rankOf }: Box, policy: Policy): Int32Array {
  const steps = new Int32Array(graph.boards * ROLLS);
  const fullRow = steps.length - ROLLS;
  for (let board = 1; board < graph.boards; board++) {
    const dice = policy.dice[board] as DiceCount;
    const { kindOf, chances } = graph.moves[dice];
    for (let roll = 0; roll < ROLLS; roll++) {
      const next = policy.next[dice][board * chances.length + kindOf[roll % kindOf.length]];
      const ends = next === board || next === 0;
      steps[board * ROLLS + roll] = ends
        ? ENDS | (rankOf[next] << ROW_BITS) | fullRow
        : next * ROLLS;
    }
  }
  return steps;
}

function drawWords(random: RandomWords): void {
  const { words } = workspace;
  const limit = WORD_LIMIT;
  for (let index = 0; index < words.length; ) {
    words[index] = random() >>> 2;
    if (words[index] < limit) index++;
  }
}

/**
 * Plays the drawn words, and says how many `endings` that made. Nothing could predict the dice, so
 * there is no branch: every step is noted, and the next overwrites it unless it ended a turn.
 */
function playWords(): number {
  const { steps, words, lanes, endings } = workspace;
  const rolls = ROLLS;
  const rowMask = ROW_MASK;
  let [a, b, c, d, e] = lanes;
  let ended = 0;
  for (let index = 0; index < words.length; index++) {
    const forA = words[index];
    const forB = (forA / rolls) >>> 0;
    const forC = (forB / rolls) >>> 0;
    const forD = (forC / rolls) >>> 0;
    const forE = (forD / rolls) >>> 0;
    a = endings[ended] = steps[((a & rowMask) + forA - forB * rolls) | 0];
    ended += a >>> 31;
    b = endings[ended] = steps[((b & rowMask) + forB - forC * rolls) | 0];
    ended += b >>> 31;
    c = endings[ended] = steps[((c & rowMask) + forC - forD * rolls) | 0];
    ended += c >>> 31;
    d = endings[ended] = steps[((d & rowMask) + forD - forE * rolls) | 0];
    ended += d >>> 31;
    e = endings[ended] = steps[(e & rowMask) + (forE % rolls)];
    ended += e >>> 31;
  }
  lanes.set([a, b, c, d, e]);
  return ended;
}

function tallyEndings(count: number): void {
  const { endings, tallies } = workspace;
  const rowBits = ROW_BITS;
  const rankMask = RANK_MASK;
  for (let index = 0; index < count; index++) tallies[(endings[index] >> rowBits) & rankMask]++;
}

function playToEnd(row: number, random: RandomWords): void {
  let step = row;
  while (step >= 0) step = workspace.steps[step + randomBelow(ROLLS, random)];
  workspace.endings[0] = step;
  tallyEndings(1);
}

/** Plays turns from a full box, and gives how many ended on each rank, until the next walk. */
export function walk(steps: Int32Array, turns: number, random: RandomWords): Int32Array {
  const { lanes, tallies } = workspace;
  const fullRow = steps.length - ROLLS;
  workspace.steps.set(steps);
  lanes.fill(fullRow);
  tallies.fill(0);
  let left = turns;
  // The words may end a turn on every roll, and each lane still needs room for the one under way.
  while (left >= (WORDS + 1) * LANES) {
    drawWords(random);
    const ended = playWords();
    tallyEndings(ended);
    left -= ended;
  }
  // Those under way come first: dropping any would favour short turns.
  for (let turn = 0; turn < left; turn++) playToEnd((lanes[turn] ?? fullRow) & ROW_MASK, random);
  return tallies;
}
