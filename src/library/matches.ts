import type { Measure } from "../coach/hint.js";
import type { DiceCount } from "../rules/box/dice.js";
import { setOf, type Tiles } from "../rules/box/tiles.js";
import type { Rules } from "../rules/settings.js";
import type { Game } from "../rules/state.js";
import { parseChoice } from "../rules/unchecked.js";
import { analyseTurn, matchOdds } from "../solver/analysis.js";
import { GOALS, type Goal } from "../solver/goal.js";
import type { Prospect } from "../solver/turn-plan.js";
import { GameError, unwrap } from "../text/problems.js";
import { newGame } from "./games.js";
import { checkOptions } from "./options.js";
import type { Outlook } from "./turns.js";

/**
 * Each seat's prospects when all play to win: its share of the win, or in a `pot` match the chips
 * that it expects to gain in the round. `exact` is false for an estimate.
 */
export type Odds =
  | { readonly exact: boolean; readonly winShare: number[]; readonly expectedChips?: undefined }
  | { readonly exact: boolean; readonly expectedChips: number[]; readonly winShare?: undefined };

/** What to play a match for. */
export interface MatchOptions {
  /** `win` by default. */
  readonly goal?: Goal;
}

/** What best play expects after a choice in a match. Goal `win` adds one of the last two. */
export interface MatchOutlook extends Outlook {
  readonly winShare?: number;
  readonly expectedChips?: number;
}

/** The choices of whoever is to act, best first. */
export interface GameAdvice {
  readonly seat: number;
  /** The goal in effect: alone at the table, `win` is `score`. */
  readonly goal: Goal;
  /** False for an estimate. */
  readonly exact: boolean;
  /** None before a roll. */
  readonly moves: (MatchOutlook & { readonly tiles: Tiles })[];
  /** None while a roll waits for tiles. */
  readonly diceChoices: (MatchOutlook & { readonly dice: DiceCount })[];
}

/** The odds at any position of a match. */
export function gameOdds(game: Game): Odds {
  const { exact, unit, values } = matchOdds(game);
  return unit === "chips" ? { exact, expectedChips: values } : { exact, winShare: values };
}

/** The odds before the first roll, for two players by default. A large match can take several seconds. */
export function odds(rules: Partial<Rules>, players = 2): Odds {
  return gameOdds(newGame(rules, players));
}

export function checkMatchGoal(options: MatchOptions): Goal {
  return unwrap(parseChoice("goal", GOALS, checkOptions(options, ["goal"]).goal ?? "win"));
}

/** A solver's value under its public name. Those of the other goals are in every outlook already. */
export function winOutlook(value: number, { goal, unit }: Measure): Partial<MatchOutlook> {
  if (goal !== "win") return {};
  return unit === "chips" ? { expectedChips: value } : { winShare: value };
}

/** Ranks the choices in an unfinished match: the moves for a roll, or before one the dice. */
export function adviseGame(game: Game, options: MatchOptions = {}): GameAdvice {
  const wanted = checkMatchGoal(options);
  if (game.outcome) throw new GameError({ code: "game-over" });
  const { goal, exact, unit, rankDice, rankMoves } = analyseTurn(game, wanted);
  const named = <T extends Prospect>({ value, ...choice }: T) => ({
    ...choice,
    ...winOutlook(value, { goal, unit, exact }),
  });
  const open = setOf(game.open);
  return {
    seat: game.seat,
    goal,
    exact,
    moves: game.roll ? rankMoves(open, game.roll).map(named) : [],
    diceChoices: game.roll ? [] : rankDice(open).map(named),
  };
}
