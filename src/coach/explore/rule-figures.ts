import { layoutOf } from "../../rules/box/layouts.js";
import { allowedDice } from "../../rules/box/moves.js";
import type { TileSet } from "../../rules/box/tiles.js";
import { tilesOf } from "../../rules/box/tiles.js";
import type { TurnRules } from "../../rules/box/turn-rules.js";
import { startGame } from "../../rules/game.js";
import { DEFAULT_RULES, type Rules } from "../../rules/settings.js";
import { type MatchOdds, matchOdds } from "../../solver/analysis.js";
import { isTied } from "../../solver/goal.js";
import { type Prospect, planFor } from "../../solver/turn-plan.js";
import { type Hint, hintFor } from "../hint.js";
import type { Position } from "./position.js";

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

/** A board on which the number of dice matters. */
export interface DiceExample {
  readonly position: Position;
  readonly hint: Hint;
}

/** A turn under each reading of the single-die rule. */
export type Readings = Readonly<Record<Rules["oneDie"], Prospect>>;

/** Why the figures on rule sheets are not those of the classic rules. */
export interface SingleDieStory {
  readonly nine: Readings;
  readonly twelve: Readings;
  /** The boards that allow one die, and on how many of them two dice are better. */
  readonly lowBoards: number;
  readonly betterWithTwo: number;
  /** The boards on which one die does the most harm, and the most good. */
  readonly harm: DiceExample;
  readonly help: DiceExample;
}

function readingsFor(tiles: number): Readings {
  const under = (oneDie: Rules["oneDie"]): Prospect =>
    turnFigures({ ...DEFAULT_RULES, tiles, oneDie });
  return { automatic: under("automatic"), never: under("never"), optional: under("optional") };
}

export function singleDieStory(): SingleDieStory {
  const rules = DEFAULT_RULES;
  const plan = planFor(rules, "score");
  const { boards, boardAt } = plan.model.layout;
  const gains = Array.from({ length: boards - 1 }, (_, index) => boardAt(index + 1))
    .filter((board) => allowedDice(rules, board).includes(1))
    .map((board) => {
      const [one, two] = plan.rankDice(board).sort((a, b) => a.dice - b.dice);
      return { board, gain: isTied(one.value, two.value) ? 0 : one.value - two.value };
    })
    .sort((a, b) => a.gain - b.gain);
  const example = ({ board }: { board: TileSet }): DiceExample => {
    const open = tilesOf(board);
    return {
      position: { rules, goal: "score", open, roll: null, versus: null },
      hint: hintFor({ ...startGame(rules, 1), open }, "score"),
    };
  };
  return {
    nine: readingsFor(9),
    twelve: readingsFor(12),
    lowBoards: gains.length,
    betterWithTwo: gains.filter(({ gain }) => gain < 0).length,
    harm: example(gains[0]),
    help: example(gains[gains.length - 1]),
  };
}
