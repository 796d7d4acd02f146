import { likelierDice } from "../bots/levels.js";
import { ALL_ROLLS, type DiceCount, type Roll } from "../rules/box/dice.js";
import { layoutOf } from "../rules/box/layouts.js";
import { allowedDice, legalSets } from "../rules/box/moves.js";
import { onlyAdds } from "../rules/box/operations.js";
import { setOf, type TileSet, tilesOf } from "../rules/box/tiles.js";
import { startGame } from "../rules/game.js";
import { changedRules, rulesKey } from "../rules/presets.js";
import type { Rules } from "../rules/settings.js";
import type { Choice, Game } from "../rules/state.js";
import type { Goal } from "../solver/goal.js";
import { planFor } from "../solver/turn-plan.js";
import { placeOf } from "./choices.js";
import { MISTAKE, yardstick } from "./grade.js";
import { hintFor } from "./hint.js";

/** A position with a tempting choice that is wrong. */
export interface Puzzle {
  /** Equal for two puzzles just when they ask the same question. */
  readonly key: string;
  readonly game: Game;
  readonly goal: Goal;
  readonly tempting: Choice;
}

export type Difficulty = "easy" | "medium" | "hard";

export const DIFFICULTIES: readonly Difficulty[] = ["easy", "medium", "hard"];

/** An error below this share of the yardstick is too fine to teach anything. */
const WORTH_ASKING = 0.004;

/** A position must come up at least once in this many turns. */
const RAREST = 20_000;

export function puzzleOf(game: Game, goal: Goal, tempting: Choice): Puzzle {
  const { rules, open, roll } = game;
  const { tiles, shut, oneDie, oneDieWhen, scoring } = rules;
  const question = roll ? legalSets(rules, setOf(open), roll).join("+") : "dice";
  const turn = [tiles, shut, oneDie, oneDieWhen, scoring, goal, setOf(open), question];
  // Keys are stored. Each part is added only where it applies, so a new rule leaves them as they are.
  const box = changedRules(rules).some((rule) => rule === "rows" || rule === "start")
    ? [layoutOf(rules).key]
    : [];
  const operations = onlyAdds(rules) ? [] : rules.operations;
  const more = [game.wins, game.points, game.boxes?.map(setOf)].filter(Boolean);
  const match =
    goal === "win"
      ? [rulesKey(rules), game.round, game.seat, game.totals, game.roundScores, game.pot, ...more]
      : [];
  return { key: [...turn, ...box, ...operations, ...match].join(), game, goal, tempting };
}

/** What most people do: shut the highest tiles, and roll the dice that fit more often. */
function naturalChoice(rules: Rules, open: TileSet, roll: Roll | null): Choice {
  if (roll) return { tiles: tilesOf(legalSets(rules, open, roll)[0]) };
  return { dice: naturalDice(rules, open) };
}

function naturalDice(rules: Rules, open: TileSet): DiceCount {
  const allowed = allowedDice(rules, open);
  return allowed.length === 1 ? allowed[0] : likelierDice(rules, open);
}

interface Arising {
  readonly open: TileSet;
  readonly roll: Roll | null;
  chance: number;
}

/** Where the natural choice is not the best, in a turn of which half the choices are each. */
function arisingPositions(rules: Rules): Arising[] {
  const plan = planFor(rules, "score");
  const { layout, start } = plan.model;
  const reached = new Float64Array(start + 1).fill(1, start);
  const positions: Arising[] = [];
  for (let board = start; board > 0; board--) {
    if (reached[board] * RAREST < 1) continue;
    const open = layout.boardAt(board);

    // Rolls that offer the same tiles are one position.
    const byMoves = new Map<string, Arising & { best: TileSet; natural: TileSet }>();
    const bestDice = plan.rankDice(open)[0].dice;
    const usualDice = naturalDice(rules, open);
    if (usualDice !== bestDice) positions.push({ open, roll: null, chance: reached[board] });
    for (const dice of [bestDice, usualDice]) {
      const chance = reached[board] / 2 / ALL_ROLLS[dice].length;
      for (const roll of ALL_ROLLS[dice]) {
        const sets = legalSets(rules, open, roll);
        if (sets.length === 0) continue;
        const key = sets.join();
        const position = byMoves.get(key) ?? {
          open,
          roll,
          chance: 0,
          best: setOf(plan.rankMoves(open, roll)[0].tiles),
          natural: sets[0],
        };
        for (const move of [position.natural, position.best]) {
          reached[board - layout.indexOf(move)] += chance / 2;
        }
        position.chance += chance;
        byMoves.set(key, position);
      }
    }
    positions.push(...[...byMoves.values()].filter(({ best, natural }) => best !== natural));
  }
  return positions.filter(({ chance }) => chance * RAREST >= 1);
}

/** Null where the tempting choice is right, or nearly so. */
function difficultyOf({ game, goal, tempting }: Puzzle): Difficulty | null {
  const hint = hintFor(game, goal, tempting);
  const share = hint.choices[placeOf(tempting, hint.choices)].cost / yardstick(game, hint);
  if (share < WORTH_ASKING) return null;
  const clues =
    Number(["fits", "leaves-less"].includes(hint.reason.kind)) + Number(share >= MISTAKE);
  return DIFFICULTIES[2 - clues];
}

/** Spreads the questions about dice evenly among the rest: in a run, their answer is easy to guess. */
function varied(puzzles: readonly Puzzle[]): Puzzle[] {
  const spread = (aboutDice: boolean): { puzzle: Puzzle; place: number }[] =>
    puzzles
      .filter(({ game }) => (game.roll === null) === aboutDice)
      .map((puzzle, index, alike) => ({ puzzle, place: index / alike.length }));
  const merged = [...spread(false), ...spread(true)].sort((a, b) => a.place - b.place);
  return merged.map(({ puzzle }) => puzzle);
}

/**
 * The positions in which the natural choice is wrong for the lowest score, commonest first. One is
 * easier when the error is large, and easier when the very next roll shows it up.
 */
export function puzzlesFor(rules: Rules): Record<Difficulty, Puzzle[]> {
  const start = startGame({ ...rules, format: "single" }, 1);
  const puzzles: Record<Difficulty, Puzzle[]> = { easy: [], medium: [], hard: [] };
  for (const { open, roll } of arisingPositions(rules).sort((a, b) => b.chance - a.chance)) {
    const game = { ...start, open: tilesOf(open), roll };
    const puzzle = puzzleOf(game, "score", naturalChoice(rules, open, roll));
    const difficulty = difficultyOf(puzzle);
    if (difficulty) puzzles[difficulty].push(puzzle);
  }
  return { easy: varied(puzzles.easy), medium: varied(puzzles.medium), hard: varied(puzzles.hard) };
}
