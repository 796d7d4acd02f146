// Plays a fixed policy at speed, by a table of the step that each roll takes from each board.

import { type DiceCount, type RandomWords, randomBelow } from "../rules/box/dice.js";
import { MOST_BOARDS } from "../rules/box/layouts.js";
import type { Policy } from "../solver/sweep.js";
import type { TurnModel } from "../solver/turn-model.js";

const ROLLS = 36;

/** Each roll of a word goes to a turn of its own, so that the processor can overlap their look-ups. */
const LANES = 5;
const WORDS = 512;
/** The top 30 bits of a word make five rolls, unless they fall in the uneven tail from here on. */
const WORD_LIMIT = 2 ** 30 - (2 ** 30 % ROLLS ** LANES);

const ENDS = 1 << 31;

/** A step holds the next board's row. One that ends a turn is negative, with the rank in between. */
interface Steps {
  /** By board and roll. A board's row is where its rolls begin. */
  readonly table: Int32Array;
  readonly rowBits: number;
  readonly startRow: number;
}

/** Held and used as solver/workspace.ts explains. */
const workspace = {
  steps: new Int32Array(ROLLS * MOST_BOARDS),
  words: new Uint32Array(WORDS),
  /** The latest step of each lane. */
  lanes: new Int32Array(LANES),
  endings: new Int32Array(WORDS * LANES),
  /** By rank. */
  tallies: new Int32Array(MOST_BOARDS),
};

/** The step for each board and roll. A turn that ends leads to the start of the next. */
export function stepsOf({ graph, rankOf, start }: TurnModel, policy: Policy): Steps {
  const table = new Int32Array(graph.boards * ROLLS);
  const rowBits = 32 - Math.clz32(table.length);
  const startRow = start * ROLLS;
  for (let board = 1; board < graph.boards; board++) {
    const dice = policy.dice[board] as DiceCount;
    const { kindOf, chances } = graph.moves[dice];
    for (let roll = 0; roll < ROLLS; roll++) {
      const next = policy.next[dice][board * chances.length + kindOf[roll % kindOf.length]];
      const ends = next === board || next === 0;
      table[board * ROLLS + roll] = ends
        ? ENDS | (rankOf[next] << rowBits) | startRow
        : next * ROLLS;
    }
  }
  return { table, rowBits, startRow };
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
function playWords(rowBits: number): number {
  const { steps, words, lanes, endings } = workspace;
  const rolls = ROLLS;
  const rowMask = ~(-1 << rowBits);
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

function tallyEndings(count: number, rowBits: number): void {
  const { endings, tallies } = workspace;
  const ends = ENDS;
  for (let index = 0; index < count; index++) tallies[(endings[index] ^ ends) >> rowBits]++;
}

function playToEnd(row: number, rowBits: number, random: RandomWords): void {
  let step = row;
  while (step >= 0) step = workspace.steps[step + randomBelow(ROLLS, random)];
  workspace.endings[0] = step;
  tallyEndings(1, rowBits);
}

/** Plays whole turns, and gives how many ended on each rank, until the next walk. */
export function walk(
  { table, rowBits, startRow }: Steps,
  turns: number,
  random: RandomWords,
): Int32Array {
  const { lanes, tallies } = workspace;
  workspace.steps.set(table);
  lanes.fill(startRow);
  tallies.fill(0);
  let left = turns;
  // The words may end a turn on every roll, and each lane still needs room for the one under way.
  while (left >= (WORDS + 1) * LANES) {
    drawWords(random);
    const ended = playWords(rowBits);
    tallyEndings(ended, rowBits);
    left -= ended;
  }
  // Those under way come first: dropping any would favour short turns.
  for (let turn = 0; turn < left; turn++) {
    playToEnd((lanes[turn] ?? startRow) & ~(-1 << rowBits), rowBits, random);
  }
  return tallies;
}
