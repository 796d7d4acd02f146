import type { DiceCount, Roll } from "../rules/box/dice.js";
import { checkBoard, layoutOf } from "../rules/box/layouts.js";
import { checkRollOn } from "../rules/box/moves.js";
import { type Tiles, tilesOf } from "../rules/box/tiles.js";
import { parseRules } from "../rules/parse-rules.js";
import type { Rules } from "../rules/settings.js";
import { parseChoice, parseList } from "../rules/unchecked.js";
import { scoreDistribution, type TurnFigures } from "../solver/distribution.js";
import { type Fractions, fractionsOf } from "../solver/fractions.js";
import { TURN_GOALS, type TurnGoal } from "../solver/goal.js";
import { planFor } from "../solver/turn-plan.js";
import { unwrap } from "../text/problems.js";
import { checkOptions } from "./options.js";

/** A board, and what to play it for. */
export interface BoardOptions {
  /** `score` by default. */
  readonly goal?: TurnGoal;
  /** The open tiles: the starting box by default. */
  readonly open?: Tiles;
}

/** What best play expects after a choice. */
export interface Outlook {
  readonly expectedScore: number;
  readonly shutChance: number;
}

/** Best play's figures before a roll. */
export interface Solution extends TurnFigures {
  /** The best number of dice to roll: null for a box that is already shut. */
  readonly dice: DiceCount | null;
  /** Each number of dice that the rules allow, best first. */
  readonly diceChoices: (Outlook & { readonly dice: DiceCount })[];
  /** Only on request. */
  readonly exact?: Fractions;
}

/** Every legal move, best first. None on a dead roll. */
export interface Advice {
  readonly moves: (Outlook & { readonly tiles: Tiles })[];
}

function checkQuestion(unchecked: Partial<Rules>, options: BoardOptions, ownOption: string) {
  const rules = unwrap(parseRules(unchecked));
  checkOptions(options, ["goal", "open", ownOption]);
  const goal = unwrap(parseChoice("goal", TURN_GOALS, options.goal ?? "score"));
  const tiles = unwrap(parseList("open", options.open ?? tilesOf(layoutOf(rules).start)));
  return { rules, goal, open: unwrap(checkBoard(rules, tiles)) };
}

/** What best play makes of a board before a roll. With `exact`, also as fractions. */
export function solve(
  rules: Partial<Rules> = {},
  options: BoardOptions & { readonly exact?: boolean } = {},
): Solution {
  const board = checkQuestion(rules, options, "exact");
  const plan = planFor(board.rules, board.goal);
  const { expectedScore, shutChance } = plan.prospect(board.open);
  const diceChoices = plan.rankDice(board.open).map(({ value: _, ...choice }) => choice);
  return {
    expectedScore,
    shutChance,
    dice: diceChoices[0]?.dice ?? null,
    diceChoices,
    distribution: scoreDistribution(board.rules, board.goal, board.open),
    ...(options.exact && { exact: fractionsOf(plan, board.open) }),
  };
}

/** Ranks the legal moves for a roll, each with what best play then expects. */
export function advise(
  rules: Partial<Rules>,
  options: BoardOptions & { readonly roll: Roll },
): Advice {
  const board = checkQuestion(rules, options, "roll");
  const faces = unwrap(parseList("roll", options.roll));
  const roll = unwrap(checkRollOn(board.rules, board.open, faces));
  const moves = planFor(board.rules, board.goal).rankMoves(board.open, roll);
  return { moves: moves.map(({ value: _, ...move }) => move) };
}
