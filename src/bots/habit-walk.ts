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
const WORDS = 2048;

/** A word's top bits nearly always settle a draw. */
const TOP_SHIFT = 22;
const TOPS = 2 ** (32 - TOP_SHIFT);

/**
 * Each random word picks one of the options of a step, and each option is the next step. A step is
 * where its options begin, and below that the draw that picks among them, or 0 if a roll does.
 */
const DRAW_BITS = 6;
/** A roll has fewer moves than this, and a habit has one draw for each number of moves. */
const MOST_DRAWS = 2 ** DRAW_BITS;
const MOST_OPTIONS = MOST_DRAWS;
/** A row of rolls for each board and number of dice, and as much again for the draws. */
const MOST_SLOTS = 4 * MOST_BOARDS * ROW;
const UNKNOWN = -1;

/** Held and used as solver/workspace.ts explains. */
const workspace = {
  words: new Uint32Array(WORDS),
  /** By option: the next step, and one more than the rank if the turn ends on the way there. */
  steps: new Int32Array(MOST_SLOTS),
  endings: new Uint16Array(MOST_SLOTS),
  /** By draw and a word's top bits: the first option that the word may pick. */
  firstOption: new Uint8Array(MOST_DRAWS * TOPS),
  /** By draw and option: the last word that picks it. */
  lastWord: new Uint32Array(MOST_DRAWS * MOST_OPTIONS),
  tallies: new Int32Array(MOST_BOARDS + 1),
  /** The step, the next word, and the turns still to play. */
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

/** Plays until the words or the turns run out, or it meets a row that is not tabulated yet. */
function playWords(): void {
  const { words, steps, endings, firstOption, lastWord, tallies, cursor } = workspace;
  const limit = WORD_LIMIT;
  const rolls = ROLLS;
  const drawBits = DRAW_BITS;
  const topShift = TOP_SHIFT;
  let step = cursor[0];
  let at = cursor[1];
  let left = cursor[2];
  for (; at < words.length && left > 0; at++) {
    const word = words[at];
    const drawn = step & ((1 << drawBits) - 1);
    let option: number;
    if (drawn === 0) {
      option = word < limit ? word % rolls : rolls;
    } else {
      option = firstOption[(drawn << (32 - topShift)) | (word >>> topShift)];
      while (word > lastWord[(drawn << drawBits) | option]) option++;
    }
    const slot = ((step >> drawBits) + option) | 0;
    if (steps[slot] < 0) break;
    step = steps[slot];
    // Nothing could predict the end of a turn, so it is counted without a branch.
    tallies[endings[slot]]++;
    left = (left + ((0 - endings[slot]) >> 31)) | 0;
  }
  cursor.set([step, at, left]);
}

interface Option {
  step: number;
  ending: number;
}

function putOption(slot: number, { step, ending }: Option): void {
  workspace.steps[slot] = step;
  workspace.endings[slot] = ending;
}

/** The tables of one habit, filled in as its turns meet each row. */
function tablesFor({ rules, layout, graph, rankOf, start }: TurnModel, habit: Play) {
  // The rows for two dice come first, then those for one die, and then the options of the draws.
  const oneDie = graph.boards;
  const draws = new Map<string, number>();
  const turnsFrom: Option[] = [];
  let slotsUsed = (oneDie + graph.lowBoards) * ROW;
  workspace.steps.fill(UNKNOWN, 0, slotsUsed);

  const rollIn = (row: number): Option => ({ step: (row * ROW) << DRAW_BITS, ending: 0 });

  function drawAmong(chances: readonly number[], options: readonly Option[]): Option {
    if (chances.includes(1)) return options[chances.indexOf(1)];
    const key = chances.join();
    if (!draws.has(key)) tabulateDraw(draws.set(key, draws.size + 1).size, chances);
    const step = (slotsUsed << DRAW_BITS) | (draws.get(key) as number);
    for (const option of options) putOption(slotsUsed++, option);
    return { step, ending: 0 };
  }

  function playFrom(board: number): Option {
    const dice = graph.dice[board];
    const chance = dice === 3 ? habit.oneDieChance(layout.boardAt(board)) : Number(dice === 1);
    return drawAmong([chance, 1 - chance], [rollIn(oneDie + board), rollIn(board)]);
  }
  const first = playFrom(start).step;
  const endOn = (board: number): Option => ({ step: first, ending: rankOf[board] + 1 });
  const goOnFrom = (board: number): Option =>
    (turnsFrom[board] ??= board === 0 ? endOn(0) : playFrom(board));

  function tabulate(row: number): void {
    const [dice, board] = row >= oneDie ? ([1, row - oneDie] as const) : ([2, row] as const);
    const open = layout.boardAt(board);
    const { kindOf } = graph.moves[dice];
    const byKind: Option[] = [];
    for (const [index, roll] of ALL_ROLLS[dice].entries()) {
      if (kindOf[index] in byKind) continue;
      const sets = legalSets(rules, open, roll);
      const after = sets.map((set) => goOnFrom(board - layout.indexOf(set)));
      byKind[kindOf[index]] =
        sets.length > 0 ? drawAmong(habit.moveChances(open, roll, sets), after) : endOn(board);
    }
    for (let roll = 0; roll < ROLLS; roll++)
      putOption(row * ROW + roll, byKind[kindOf[roll % kindOf.length]]);
    putOption(row * ROW + ROLLS, rollIn(row));
  }

  return { first, tabulate };
}

function playTurns(tabulate: (row: number) => void, random: BulkWords): void {
  const { words, steps, cursor } = workspace;
  while (cursor[2] > 0) {
    if (cursor[1] === WORDS) {
      random.fill(words);
      cursor[1] = 0;
    }
    const slot = cursor[0] >> DRAW_BITS;
    if (steps[slot] === UNKNOWN) tabulate(slot / ROW);
    playWords();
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
      playTurns(tables.tabulate, random);
      spare = words.slice(cursor[1]);
      for (const rank of counts.keys()) counts[rank] += tallies[rank + 1];
    },
  };
}
