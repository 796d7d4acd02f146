import { ALL_ROLLS, type DiceCount, type Roll } from "../rules/box/dice.js";
import { layoutOf } from "../rules/box/layouts.js";
import { allowedDice, doFacesMatter } from "../rules/box/moves.js";
import { isWithin, sumOf, type Tiles, tilesOf } from "../rules/box/tiles.js";
import type { TurnRules } from "../rules/box/turn-rules.js";
import type { TurnGoal } from "./goal.js";
import { planFor } from "./turn-plan.js";

/** The best answer to a roll, and what best play expects after it. */
export interface BestMove {
  readonly dice: DiceCount;
  /** The sum of the dice, whatever the operations. */
  readonly total: number;
  /** The faces, lower first, where the rules make them matter. */
  readonly roll?: Roll;
  /** None on a dead roll. */
  readonly tiles: Tiles;
  readonly expectedScore: number;
  readonly shutChance: number;
}

/** A board before a roll, with the best number of dice, and an answer to every roll that it allows. */
export interface BestBoard {
  readonly open: Tiles;
  readonly dice: DiceCount;
  readonly expectedScore: number;
  readonly shutChance: number;
  readonly moves: BestMove[];
}

function distinctRolls(dice: DiceCount, facesMatter: boolean): Roll[] {
  const rising = ALL_ROLLS[dice].filter(([first, second = first]) => first <= second);
  return facesMatter ? rising : [...new Map(rising.map((roll) => [sumOf(roll), roll])).values()];
}

/** Best play on every board that a turn can have, with a tile open, the starting box first. */
export function strategyTable(rules: TurnRules, goal: TurnGoal): BestBoard[] {
  const plan = planFor(rules, goal);
  const facesMatter = doFacesMatter(rules);
  const rolls = { 1: distinctRolls(1, facesMatter), 2: distinctRolls(2, facesMatter) };
  const { start, indexOf, boardAt } = layoutOf(rules);
  const boards = Array.from({ length: indexOf(start) }, (_, down) =>
    boardAt(indexOf(start) - down),
  );
  return boards
    .filter((open) => isWithin(open, start))
    .map((open) => {
      const answer = (dice: DiceCount, roll: Roll): BestMove => {
        const { tiles, expectedScore, shutChance } = plan.rankMoves(open, roll)[0] ?? {
          ...plan.ending(open),
          tiles: [],
        };
        return {
          dice,
          total: sumOf(roll),
          ...(facesMatter && { roll }),
          tiles,
          expectedScore,
          shutChance,
        };
      };
      const [{ dice, expectedScore, shutChance }] = plan.rankDice(open);
      const moves = allowedDice(rules, open).flatMap((count) =>
        rolls[count].map((roll) => answer(count, roll)),
      );
      return { open: tilesOf(open), dice, expectedScore, shutChance, moves };
    });
}
