import { ALL_ROLLS, type DiceCount, type Roll } from "../../rules/box/dice.js";
import { legalSets } from "../../rules/box/moves.js";
import { setOf, type TileSet, type Tiles, tilesOf, without } from "../../rules/box/tiles.js";
import { startGame } from "../../rules/game.js";
import type { Rules } from "../../rules/settings.js";
import { listScores, type ScoreChance } from "../../solver/distribution.js";
import { endingsUnder } from "../../solver/follow.js";
import type { TurnGoal } from "../../solver/goal.js";
import { planFor, type TurnPlan } from "../../solver/turn-plan.js";
import type { RatedChoice } from "../choices.js";
import { type Hint, hintFor } from "../hint.js";

/** Any moment of a turn, whether or not play could lead to it. */
export interface Position {
  readonly rules: Rules;
  readonly goal: TurnGoal;
  readonly open: Tiles;
  /** Null before a roll. */
  readonly roll: Roll | null;
  /** The move to hold against the best one. By default, the best of those that are worse. */
  readonly versus: Tiles | null;
}

/** Where one choice leads, with best play from there on. */
export interface Branch {
  readonly choice: RatedChoice;
  readonly open: Tiles;
  /** The next roll, and for each of `ALL_ROLLS` whether it fits. Null once the box is shut. */
  readonly next: { readonly dice: DiceCount; readonly fits: readonly boolean[] } | null;
  readonly scores: readonly ScoreChance[];
}

export type PositionReport =
  /** The roll is dead, or the box is shut. */
  | { readonly kind: "over"; readonly score: number }
  /** The branches are the best choice's, and its rival's if it has one. */
  | { readonly kind: "choice"; readonly hint: Hint; readonly branches: readonly Branch[] };

function branchOf({ model, policy }: TurnPlan, from: TileSet, choice: RatedChoice): Branch {
  const open = "tiles" in choice ? without(from, setOf(choice.tiles)) : from;
  const board = model.layout.indexOf(open);
  const counts = policy.dice.slice();
  if ("dice" in choice) counts[board] = choice.dice;
  const dice = counts[board] as DiceCount;
  const fits = (roll: Roll): boolean => legalSets(model.rules, open, roll).length > 0;
  return {
    choice,
    open: tilesOf(open),
    next: open === 0 ? null : { dice, fits: ALL_ROLLS[dice].map(fits) },
    scores: listScores(model, endingsUnder(model, { ...policy, dice: counts }, open)),
  };
}

export function explorePosition({ rules, goal, open, roll, versus }: Position): PositionReport {
  const plan = planFor(rules, goal);
  const board = setOf(open);
  if (board === 0 || (roll && legalSets(rules, board, roll).length === 0)) {
    return { kind: "over", score: plan.ending(board).expectedScore };
  }
  const game = { ...startGame(rules, 1), open, roll };
  const hint = hintFor(game, goal, versus ? { tiles: versus } : undefined);
  const places = hint.rival === null ? [0] : [0, hint.rival];
  const branches = places.map((place) => branchOf(plan, board, hint.choices[place]));
  return { kind: "choice", hint, branches };
}
