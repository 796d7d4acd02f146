import type { DiceCount, Roll } from "../rules/box/dice.js";
import { allowedDice, legalSets } from "../rules/box/moves.js";
import { type TileSet, type Tiles, tilesOf } from "../rules/box/tiles.js";
import type { TurnRules } from "../rules/settings.js";
import { type Box, boxOf } from "./box.js";
import { meanAfterRoll, meansUnder } from "./follow.js";
import { beats, type Goal, type TurnGoal } from "./goal.js";
import { recent } from "./recent.js";
import { type Aim, type Policy, sweep } from "./sweep.js";

/** What best play makes of a position. */
export interface Prospect {
  /** Higher is better: minus the expected score, the shut chance, the win share or chips. */
  readonly value: number;
  readonly expectedScore: number;
  readonly shutChance: number;
}

/** Best play for one aim, from any board of a turn. */
export interface TurnPlan {
  readonly box: Box;
  readonly policy: Policy;
  /** Before a roll, with the best number of dice. */
  prospect(open: TileSet): Prospect;
  /** If the turn ends with these tiles open. */
  ending(open: TileSet): Prospect;
  /** Each allowed number of dice, best first. */
  rankDice(open: TileSet): (Prospect & { readonly dice: DiceCount })[];
  /** Each legal move, best first. None on a dead roll. */
  rankMoves(open: TileSet, roll: Roll): (Prospect & { readonly tiles: Tiles })[];
}

const plans = recent<TurnPlan>(8);

export function shutWorth({ scores }: Box): Float64Array {
  return scores.map((score) => (score === 0 ? 1 : 0));
}

function scoreWorth({ scores }: Box): Float64Array {
  return scores.map((score) => 0 - score);
}

/** The aim of any goal but `score`: its ties go to the lower expected score. */
export function aimAt(box: Box, worth: Float64Array): Aim {
  return { worth, tieBreak: scoreWorth(box) };
}

export function aimOf(box: Box, goal: TurnGoal): Aim {
  if (goal === "shut") return aimAt(box, shutWorth(box));
  return { worth: scoreWorth(box), tieBreak: shutWorth(box) };
}

/** Ties are not transitive, so this picks the best of the rest again and again, as a sweep does. */
function bestFirst<T>(choices: T[], keys: (choice: T) => [number, number]): T[] {
  if (choices.length === 0) return [];
  const best = choices.reduce((held, other) =>
    beats(...keys(other), ...keys(held)) ? other : held,
  );
  const rest = choices.filter((choice) => choice !== best);
  return [best, ...bestFirst(rest, keys)];
}

/** Plans for `aimOf` a goal, or for goal `win` with `aimAt` some worth. */
export function planTurn(box: Box, aim: Aim, goal: Goal = "win"): TurnPlan {
  const play = sweep(box, aim);
  const shut = shutWorth(box);
  // The sweep has already found whatever is its goal or its tie-break.
  const minusScores = goal === "score" ? play.value : play.tieBreak;
  const shutChances =
    goal === "win" ? meansUnder(box, play, shut) : goal === "shut" ? play.value : play.tieBreak;
  const prospect = (open: TileSet): Prospect => ({
    value: play.value[open],
    expectedScore: 0 - minusScores[open],
    shutChance: shutChances[open],
  });
  return {
    box,
    policy: play,
    prospect,
    ending(open) {
      const rank = box.rankOf[open];
      return { value: aim.worth[rank], expectedScore: box.scores[rank], shutChance: shut[rank] };
    },
    rankDice(open) {
      if (open === 0) return [];
      const mean = (worth: Float64Array, means: Float64Array, dice: DiceCount): number =>
        meanAfterRoll(box, play, worth, means, open, dice);
      const best = play.dice[open] as DiceCount;
      return [best, ...allowedDice(box.rules, open).filter((dice) => dice !== best)].map(
        (dice) => ({
          dice,
          value: mean(aim.worth, play.value, dice),
          expectedScore: 0 - mean(scoreWorth(box), minusScores, dice),
          shutChance: mean(shut, shutChances, dice),
        }),
      );
    },
    rankMoves(open, roll) {
      const sets = legalSets(box.rules, open, roll);
      return bestFirst(sets, (set) => [play.value[open ^ set], play.tieBreak[open ^ set]]).map(
        (set) => ({ tiles: tilesOf(set), ...prospect(open ^ set) }),
      );
    },
  };
}

/** Best play for the lowest score, or for a shut box. */
export function planFor(rules: TurnRules, goal: TurnGoal): TurnPlan {
  const box = boxOf(rules);
  return plans(`${box.key} ${goal}`, () => planTurn(box, aimOf(box, goal), goal));
}
