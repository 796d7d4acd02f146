// Plays a habit at speed. It takes the same random words for the same choices as `playSimulator`,
// so a seed gives the same turns either way, but it looks each step up in tables.

import { ALL_ROLLS } from "../rules/box/dice.js";
import { MOST_BOARDS } from "../rules/box/layouts.js";
import { legalSets } from "../rules/box/moves.js";
import type { Play } from "../solver/evaluate.js";
import type { TurnModel } from "../solver/turn-model.js";
import { draw } from "./levels.js";
import type { BulkWords } from "./seeded-random.js";
import type { Simulator } from "./simulate.js";

const ROLLS = 36;
/** `randomBelow` draws again from here on, for 36 as for 6. Such a word is one more kind of roll. */
const WORD_LIMIT = 2 ** 32 - 4;
const ROW = ROLLS + 1;
const WORDS = 4096;

/** A word's top bits nearly always settle a draw. */
const TOP_SHIFT = 22;
const TOPS = 2 ** (32 - TOP_SHIFT);

/** A step is the next state, and above it one more than the rank if the turn has ended. */
const STATE_BITS = 16;
/** An entry is where its steps begin, and below that which draw picks among them. 0 is none. */
const DRAW_BITS = 6;
/** A roll has fewer moves than this, and a habit has one draw for each number of moves. */
const MOST_DRAWS = 2 ** DRAW_BITS;
const MOST_OPTIONS = MOST_DRAWS;
const UNKNOWN = -1;

/** Held and used as solver/workspace.ts explains. */
const workspace = {
  words: new Uint32Array(WORDS + 1),
  /** The roll that each word would make. */
  rolls: new Uint8Array(WORDS + 1),
  /** By state and roll. */
  entries: new Int32Array(2 * MOST_BOARDS * ROW),
  steps: new Int32Array(2 * MOST_BOARDS * ROLLS),
  /** By draw and a word's top bits: the first option that the word may pick. */
  firstOption: new Uint8Array(MOST_DRAWS * TOPS),
  /** By draw and option: the last word that picks it. */
  lastWord: new Uint32Array(MOST_DRAWS * MOST_OPTIONS),
  tallies: new Int32Array(MOST_BOARDS + 1),
  /** The state, the next word, and the turns still to play. */
  cursor: new Int32Array(3),
};

/** Tabulates `draw` itself, so that no rounding can differ from it. */
function tabulateDraw(index: number, chances: readonly number[]): void {
  const { firstOption, lastWord } = workspace;
  const pick = (word: number): number => draw(chances, () => word);
  for (const option of chances.keys()) {
    let last = 0;
    for (let bit = 2 ** 31; bit >= 1; bit /= 2) if (pick(last + bit) <= option) last += bit;
    lastWord[index * MOST_OPTIONS + option] = last;
  }
  for (let top = 0; top < TOPS; top++) firstOption[index * TOPS + top] = pick(top * 2 ** TOP_SHIFT);
}

/**
 * Plays until the words or the turns run out, or it meets a state that is not tabulated yet. States
 * from `choosing` up choose the number of dice, and take no word for a roll.
 */
function playWords(choosing: number): void {
  const { words, rolls, entries, steps, firstOption, lastWord, tallies, cursor } = workspace;

  const lastIndex = WORDS - 1;
  const row = ROW;
  const drawBits = DRAW_BITS;
  const topShift = TOP_SHIFT;
  const stateBits = STATE_BITS;
  let state = cursor[0];
  let at = cursor[1];
  let left = cursor[2];
  while (at <= lastIndex && left > 0) {
    const entry = entries[(state * row + rolls[at]) | 0];
    if (entry < 0) break;
    at = (at + ((state - choosing) >>> 31)) | 0;
    // Nothing could predict the dice, so a step with no draw goes the same way, and keeps its word.
    const drawn = entry & ((1 << drawBits) - 1);
    const word = words[at];
    let option = firstOption[(drawn << (32 - topShift)) | (word >>> topShift)];
    while (word > lastWord[(drawn << drawBits) | option]) option++;
    at = (at + ((0 - drawn) >>> 31)) | 0;
    const step = steps[((entry >> drawBits) + option) | 0];
    tallies[step >> stateBits]++;
    left = (left + ((0 - (step >> stateBits)) >> 31)) | 0;
    state = step & ((1 << stateBits) - 1);
  }
  cursor.set([state, at, left]);
}

/** The tables of one habit, filled in as its turns meet each state. */
function tablesFor({ rules, layout, graph, rankOf, start }: TurnModel, habit: Play) {
  const { entries, steps } = workspace;
  // A board with two dice is its own state. After those come one die, and the choice between them.
  const [oneDie, choosing] = [graph.boards, graph.boards + graph.lowBoards];
  const draws = new Map<string, number>();
  let stepsUsed = 0;
  entries.fill(UNKNOWN, 0, (choosing + graph.lowBoards) * ROW);
  tabulateDraw(0, [1]);

  const stateOf = (board: number): number => {
    if (graph.dice[board] !== 3) return graph.dice[board] === 1 ? oneDie + board : board;
    const chance = habit.oneDieChance(layout.boardAt(board));
    return chance === 1 ? oneDie + board : chance === 0 ? board : choosing + board;
  };
  const first = stateOf(start);
  const ending = (board: number): number => ((rankOf[board] + 1) << STATE_BITS) | first;

  function entryFor(chances: readonly number[], options: readonly number[]): number {
    const isCertain = chances.includes(1);
    const key = chances.join();
    if (!isCertain && !draws.has(key)) tabulateDraw(draws.set(key, draws.size + 1).size, chances);
    const listed = isCertain ? [options[chances.indexOf(1)]] : options;
    steps.set(listed, stepsUsed);
    stepsUsed += listed.length;
    return (
      ((stepsUsed - listed.length) << DRAW_BITS) | (isCertain ? 0 : (draws.get(key) as number))
    );
  }

  function tabulate(state: number): void {
    const board = state - (state >= choosing ? choosing : state >= oneDie ? oneDie : 0);
    const open = layout.boardAt(board);
    if (state >= choosing) {
      const chance = habit.oneDieChance(open);
      entries.fill(
        entryFor([chance, 1 - chance], [oneDie + board, board]),
        state * ROW,
        (state + 1) * ROW,
      );
      return;
    }
    const dice = state >= oneDie ? 1 : 2;
    const { kindOf } = graph.moves[dice];
    const byKind: number[] = [];
    for (const [index, roll] of ALL_ROLLS[dice].entries()) {
      if (kindOf[index] in byKind) continue;
      const sets = legalSets(rules, open, roll);
      const after = sets
        .map((set) => board - layout.indexOf(set))
        .map((next) => (next === 0 ? ending(0) : stateOf(next)));
      byKind[kindOf[index]] =
        sets.length > 0
          ? entryFor(habit.moveChances(open, roll, sets), after)
          : entryFor([1], [ending(board)]);
    }
    for (let roll = 0; roll < ROLLS; roll++)
      entries[state * ROW + roll] = byKind[kindOf[roll % kindOf.length]];
    entries[state * ROW + ROLLS] = entryFor([1], [state]);
  }

  return { first, choosing, tabulate };
}

function playTurns({ choosing, tabulate }: ReturnType<typeof tablesFor>, random: BulkWords): void {
  const { entries, cursor } = workspace;
  noteRolls();
  while (cursor[2] > 0) {
    if (cursor[1] >= WORDS) refill(random);
    if (entries[cursor[0] * ROW] === UNKNOWN) tabulate(cursor[0]);
    playWords(choosing);
  }
}

let owner: unknown;

/** For a play whose chances depend only on the board and on how many moves there are. */
export function habitSimulator(model: TurnModel, habit: Play): Simulator {
  let tables: ReturnType<typeof tablesFor> | undefined;
  /** The words that were drawn and not used. */
  let spare = new Uint32Array(0);
  return {
    batch: 2 ** 14,
    play(turns, random, counts) {
      // A caller may run another simulation between two batches.
      if (!tables || owner !== tables) tables = tablesFor(model, habit);
      owner = tables;
      const { words, tallies, cursor } = workspace;
      tallies.fill(0, 0, counts.length + 1);
      words.set(spare, words.length - spare.length);
      cursor.set([tables.first, words.length - spare.length, turns]);
      playTurns(tables, random);
      spare = words.slice(cursor[1]);
      for (const rank of counts.keys()) counts[rank] += tallies[rank + 1];
    },
  };
}

/** Moves any word that is left to the front, and draws the rest. */
function refill(random: BulkWords): void {
  const { words, cursor } = workspace;
  words.copyWithin(0, cursor[1]);
  random.fill(words.subarray(words.length - cursor[1]));
  cursor[1] = 0;
  noteRolls();
}

function noteRolls(): void {
  const { words, rolls } = workspace;
  const limit = WORD_LIMIT;
  const kinds = ROLLS;
  for (let index = 0; index < words.length; index++)
    rolls[index] = words[index] < limit ? words[index] % kinds : kinds;
}
