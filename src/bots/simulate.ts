import { ALL_ROLLS, type DiceCount, type RandomWords, randomBelow } from "../rules/dice.js";
import { allowedDice, legalSets } from "../rules/turn.js";
import type { Box } from "../solver/box.js";
import type { Play } from "../solver/evaluate.js";
import type { Policy } from "../solver/sweep.js";
import { draw, drawDice } from "./levels.js";

/** Plays whole turns from a full box, and adds each to the count of its score, by rank. */
export interface Simulator {
  /** About as many turns as take a few hundredths of a second. */
  readonly batch: number;
  play(turns: number, random: RandomWords, counts: Float64Array): void;
}

const ROLLS = 36;
const ROLLS_PER_WORD = 5;
/** The top 30 bits of a word make five rolls, unless they fall in the uneven tail from here on. */
const WORD_LIMIT = 2 ** 30 - (2 ** 30 % ROLLS ** ROLLS_PER_WORD);

const ROW_BITS = 18;
const ROW_MASK = (1 << ROW_BITS) - 1;

/** For each board and roll: the next board's row, under the rank plus one if the turn has ended. */
function stepsOf({ graph, rankOf }: Box, policy: Policy): Int32Array {
  const steps = new Int32Array(graph.boards * ROLLS);
  const fullRow = (graph.boards - 1) * ROLLS;
  for (let board = 1; board < graph.boards; board++) {
    const dice = policy.dice[board] as DiceCount;
    const { kindOf, chances } = graph.moves[dice];
    for (let roll = 0; roll < ROLLS; roll++) {
      const next = policy.next[dice][board * chances.length + kindOf[roll % kindOf.length]];
      const ends = next === board || next === 0;
      steps[board * ROLLS + roll] = ends
        ? ((rankOf[next] + 1) << ROW_BITS) | fullRow
        : next * ROLLS;
    }
  }
  return steps;
}

/**
 * Each roll of a word goes to a turn of its own, so that the processor can overlap their look-ups.
 * One turn runs into the next with no branch, since nothing could predict the dice.
 */
function walk(steps: Int32Array, turns: number, random: RandomWords, seen: Int32Array): void {
  const rows = new Int32Array(ROLLS_PER_WORD).fill(steps.length - ROLLS);
  let left = turns;
  while (left >= 2 * ROLLS_PER_WORD) {
    let word = random() >>> 2;
    if (word >= WORD_LIMIT) continue;
    for (let lane = 0; lane < ROLLS_PER_WORD; lane++) {
      const rest = (word / ROLLS) | 0;
      const step = steps[rows[lane] + word - rest * ROLLS];
      const ending = step >> ROW_BITS;
      seen[ending]++;
      left -= (0 - ending) >>> 31;
      rows[lane] = step & ROW_MASK;
      word = rest;
    }
  }
  finish(steps, rows, left, random, seen);
}

/** Plays the last few turns, those under way first: dropping any would favour short turns. */
function finish(
  steps: Int32Array,
  rows: Int32Array,
  turns: number,
  random: RandomWords,
  seen: Int32Array,
): void {
  for (let turn = 0; turn < turns; turn++) {
    let step = rows[turn] ?? steps.length - ROLLS;
    while (step <= ROW_MASK) step = steps[step + randomBelow(ROLLS, random)];
    seen[step >> ROW_BITS]++;
  }
}

export function policySimulator(box: Box, policy: Policy): Simulator {
  const steps = stepsOf(box, policy);
  return {
    batch: 2 ** 20,
    play(turns, random, counts) {
      const seen = new Int32Array(counts.length + 1);
      walk(steps, turns, random, seen);
      for (const rank of counts.keys()) counts[rank] += seen[rank + 1];
    },
  };
}

/** Asks the play afresh at every choice, so it may have a memory or dice of its own. */
export function playSimulator({ rules, graph, rankOf }: Box, play: Play): Simulator {
  const playTurn = (random: RandomWords): number => {
    let open = graph.boards - 1;
    while (open !== 0) {
      const allowed = allowedDice(rules, open);
      const dice = allowed.length === 1 ? allowed[0] : drawDice(play.oneDieChance(open), random);
      const roll = ALL_ROLLS[dice][randomBelow(ALL_ROLLS[dice].length, random)];
      const sets = legalSets(rules, open, roll);
      if (sets.length === 0) break;
      open ^= sets[draw(play.moveChances(open, roll, sets), random)];
    }
    return rankOf[open];
  };
  return {
    batch: 2 ** 14,
    play(turns, random, counts) {
      for (let turn = 0; turn < turns; turn++) counts[playTurn(random)]++;
    },
  };
}
