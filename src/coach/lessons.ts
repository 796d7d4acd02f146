// A path from random play to best play. Each lesson changes one habit of the play before it.
import { habitOf, likelierDice } from "../bots/levels.js";
import type { DiceCount, Roll } from "../rules/box/dice.js";
import { layoutOf } from "../rules/box/layouts.js";
import { allowedDice, fittingRolls, legalSets, offeredDice } from "../rules/box/moves.js";
import { NO_TILES, setOf, sumOf, type TileSet, tilesOf, without } from "../rules/box/tiles.js";
import { LOW } from "../rules/box/turn-rules.js";
import { startGame } from "../rules/game.js";
import { PRESETS } from "../rules/presets.js";
import type { Rules } from "../rules/settings.js";
import type { Choice, Game } from "../rules/state.js";
import { analyseTurn } from "../solver/analysis.js";
import { type Play, tracePlay } from "../solver/evaluate.js";
import { modelOf } from "../solver/turn-model.js";
import { planFor } from "../solver/turn-plan.js";
import { placeOf, rankChoices } from "./choices.js";
import { type Puzzle, puzzleOf } from "./puzzles.js";

export const IDEAS = ["highest", "dice", "fewest", "fits"] as const;

export type Idea = (typeof IDEAS)[number];

export interface Lesson {
  readonly idea: Idea;
  /** The points a turn that it saves someone who follows the lessons before it. */
  readonly worth: number;
  /** Its part of the gap between random and best play. */
  readonly share: number;
  readonly puzzles: readonly Puzzle[];
}

const POSITIONS = 4;

function bestBy(sets: readonly TileSet[], merit: (set: TileSet) => number): TileSet {
  return sets.reduce((held, set) => (merit(set) > merit(held) ? set : held));
}

/** Of 36 rolls, with the likelier number of dice. A shut box beats them all. */
function fitsIn36(rules: Rules, open: TileSet): number {
  if (open === NO_TILES) return Infinity;
  const counts = allowedDice(rules, open);
  return Math.max(...counts.map((dice) => fittingRolls(rules, open, dice) * (dice === 1 ? 6 : 1)));
}

/** `sets` come highest tiles first, and that order settles ties. */
function moveAfter(idea: Idea, rules: Rules, open: TileSet, sets: readonly TileSet[]): TileSet {
  if (idea === "fewest") return bestBy(sets, (set) => -tilesOf(set).length);
  if (idea === "fits") return bestBy(sets, (set) => fitsIn36(rules, without(open, set)));
  return sets[0];
}

function diceAfter(idea: Idea, rules: Rules, open: TileSet): DiceCount {
  const offered = offeredDice(rules, open);
  if (offered.length === 1) return offered[0];
  return idea !== "highest" && layoutOf(rules).sum(open) <= LOW ? 1 : 2;
}

/** What someone does who has learnt the lessons up to this one. */
export function choiceAfter(idea: Idea, { rules, open, roll }: Game): Choice {
  const board = setOf(open);
  if (!roll) return { dice: diceAfter(idea, rules, board) };
  return { tiles: tilesOf(moveAfter(idea, rules, board, legalSets(rules, board, roll))) };
}

/** Whether a lesson has anything to say in a position. */
export function bearsOn(idea: Idea, { roll }: Game): boolean {
  return (idea === "dice") === (roll === null);
}

function playAfter(idea: Idea, rules: Rules): Play {
  return {
    oneDieChance: (open) => Number(diceAfter(idea, rules, open) === 1),
    moveChances(open, _roll, sets) {
      const move = moveAfter(idea, rules, open, sets);
      return sets.map((set) => Number(set === move));
    },
  };
}

/** The habit that a lesson replaces. One die tempts where it fits more often. */
function temptingChoice(idea: Idea, game: Game): Choice {
  const { rules, roll } = game;
  const open = setOf(game.open);
  if (!roll) return { dice: diceAfter(idea, rules, open) === 1 ? 2 : likelierDice(rules, open) };
  if (idea !== "highest") return choiceAfter(IDEAS[IDEAS.indexOf(idea) - 1], game);
  // Where two moves shut the highest tile, the idea does not decide, and so nothing tempts.
  const [first, second] = legalSets(rules, open, roll).map((set) => tilesOf(set));
  return { tiles: Math.max(...second) < Math.max(...first) ? second : first };
}

interface Met {
  readonly open: TileSet;
  readonly roll: Roll | null;
  readonly chance: number;
}

/** A play's exact mean score, and the choices that it meets. Rolls of one total are one position. */
function follow(rules: Rules, play: Play): { mean: number; met: Met[] } {
  const model = modelOf(rules);
  const met = new Map<string, Met>();
  const { endings } = tracePlay(model, play, (open, roll, chance) => {
    const key = `${open} ${roll && sumOf(roll)}`;
    met.set(key, { open, roll, chance: chance + (met.get(key)?.chance ?? 0) });
  });
  const mean = endings.reduce((sum, chance, rank) => sum + chance * model.scores[rank], 0);
  return { mean, met: [...met.values()] };
}

/** Of the positions where the idea gives the one best choice, a varied few in which it saves most. */
function puzzlesOn(idea: Idea, rules: Rules, met: readonly Met[]): Puzzle[] {
  const start = startGame(rules, 1);
  const analysis = analyseTurn(start, "score");
  const shown = met.flatMap(({ open, roll, chance }) => {
    const game = { ...start, open: tilesOf(open), roll };
    if (!bearsOn(idea, game)) return [];
    const [answer, tempting] = [choiceAfter(idea, game), temptingChoice(idea, game)];
    if (placeOf(answer, [tempting]) === 0) return [];
    const choices = rankChoices(analysis, game);
    if (placeOf(answer, choices) > 0 || choices[1].cost === 0) return [];
    const saves = chance * choices[placeOf(tempting, choices)].cost;
    const size = "dice" in answer ? answer.dice : answer.tiles.length;
    return { open, game, answer, tempting, size, saves };
  });

  const taken: typeof shown = [];
  // These have answers of two sizes, and half of the positions show each.
  const mostAlike = idea === "highest" || idea === "dice" ? POSITIONS / 2 : POSITIONS;
  for (const next of shown.sort((a, b) => b.saves - a.saves)) {
    const alike = taken.filter(({ size }) => size === next.size).length;
    const repeats = taken.some(
      ({ open, answer }) =>
        open === next.open || ("tiles" in answer && placeOf(answer, [next.answer]) === 0),
    );
    if (alike < mostAlike && !repeats) taken.push(next);
    if (taken.length === POSITIONS) break;
  }
  return taken.map(({ game, tempting }) => {
    const puzzle = puzzleOf(game, "score", tempting);
    // A puzzle may ask the same question, and each has its own progress.
    return { ...puzzle, key: `lesson,${idea},${puzzle.key}` };
  });
}

/** The lessons, in order, on the classic box. */
export function lessons(): Lesson[] {
  const rules = PRESETS.classic;
  const plays = IDEAS.map((idea) => playAfter(idea, rules));
  const random = { ...plays[0], moveChances: habitOf("random", rules).moveChances };
  const steps = [random, ...plays].map((play) => follow(rules, play));
  const gap = steps[0].mean - planFor(rules, "score").prospect(layoutOf(rules).start).expectedScore;
  return IDEAS.map((idea, index) => {
    const { mean, met } = steps[index + 1];
    const worth = steps[index].mean - mean;
    return { idea, worth, share: worth / gap, puzzles: puzzlesOn(idea, rules, met) };
  });
}
