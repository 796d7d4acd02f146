import { layoutOf } from "../../rules/box/layouts.js";
import { allowedDice } from "../../rules/box/moves.js";
import type { TurnRules } from "../../rules/box/turn-rules.js";
import { startGame } from "../../rules/game.js";
import { DEFAULT_RULES, type Rules } from "../../rules/settings.js";
import { type MatchOdds, matchOdds } from "../../solver/analysis.js";
import { isTied } from "../../solver/goal.js";
import { type Prospect, planFor } from "../../solver/turn-plan.js";

/** What a whole turn makes, played for the lowest score. */
export function turnFigures(rules: TurnRules): Prospect {
  return planFor(rules, "score").prospect(layoutOf(rules).start);
}

/** Each seat's prospects before the first roll. */
export interface Fairness extends MatchOdds {
  /** The best-placed seat. */
  readonly favoured: number;
  /** Its lead over the worst seat, as a part of an equal share of the win, or of the stake. */
  readonly lead: number;
}

export function seatFairness(rules: Rules, players: number): Fairness {
  const odds = matchOdds(startGame(rules, players));
  const [most, least] = [Math.max(...odds.values), Math.min(...odds.values)];
  const share = odds.unit === "chips" ? rules.stake : 1 / players;
  return { ...odds, favoured: odds.values.indexOf(most), lead: (most - least) / share };
}

/** Why the figures on rule sheets are not those of the classic rules. */
export interface SingleDieStory {
  /** A turn in which one die must, may or may never be rolled. */
  readonly must: Prospect;
  readonly may: Prospect;
  readonly never: Prospect;
  /** The boards that allow one die, and on how many of them two dice are better. */
  readonly lowBoards: number;
  readonly betterWithTwo: number;
}

export function singleDieStory(): SingleDieStory {
  const under = (oneDie: Rules["oneDie"]): Prospect => turnFigures({ ...DEFAULT_RULES, oneDie });
  const plan = planFor(DEFAULT_RULES, "score");
  const { boards, boardAt } = plan.model.layout;
  const choices = Array.from({ length: boards - 1 }, (_, index) => boardAt(index + 1))
    .filter((board) => allowedDice(DEFAULT_RULES, board).includes(1))
    .map((board) => plan.rankDice(board));
  return {
    must: under("automatic"),
    may: under("optional"),
    never: under("never"),
    lowBoards: choices.length,
    betterWithTwo: choices.filter(
      ([best, other]) => best.dice === 2 && !isTied(best.value, other.value),
    ).length,
  };
}
