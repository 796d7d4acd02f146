import type { DiceCount, Roll } from "../rules/box/dice.js";
import { allowedDice, legalSets } from "../rules/box/moves.js";
import { NO_TILES, type TileSet, type Tiles, tilesOf, without } from "../rules/box/tiles.js";
import type { TurnRules } from "../rules/box/turn-rules.js";
import { meanAfterRoll, meansUnder } from "./follow.js";
import { beats, type Goal, type TurnGoal } from "./goal.js";
import { recent } from "./recent.js";
import { type Aim, type Policy, sweep } from "./sweep.js";
import { modelOf, type TurnModel } from "./turn-model.js";

/** What best play makes of a position. */
export interface Prospect {
  /** Higher is better: minus the expected score, the shut chance, the win share or chips. */
  readonly value: number;
  readonly expectedScore: number;
  readonly shutChance: number;
}

/** Best play for one aim, from any board of a turn. */
export interface TurnPlan {
  readonly model: TurnModel;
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

function shutWorth({ scores }: TurnModel): Float64Array {
  return scores.map((score) => (score === 0 ? 1 : 0));
}

function scoreWorth({ scores }: TurnModel): Float64Array {
  return scores.map((score) => 0 - score);
}

/** The aim of any goal but `score`: its ties go to the lower expected score. */
export function aimAt(model: TurnModel, worth: Float64Array): Aim {
  return { worth, tieBreak: scoreWorth(model) };
}

export function aimOf(model: TurnModel, goal: TurnGoal): Aim {
  if (goal === "shut") return aimAt(model, shutWorth(model));
  return { worth: scoreWorth(model), tieBreak: shutWorth(model) };
}

/** Ties are not transitive, so this picks the best of the rest again and again, as a sweep does. */
export function bestFirst<T>(choices: T[], keys: (choice: T) => [number, number]): T[] {
  if (choices.length === 0) return [];
  const best = choices.reduce((held, other) =>
    beats(...keys(other), ...keys(held)) ? other : held,
  );
  const rest = choices.filter((choice) => choice !== best);
  return [best, ...bestFirst(rest, keys)];
}

/** Plans for `aimOf` a goal, or for goal `win` with `aimAt` some worth. */
export function planTurn(model: TurnModel, aim: Aim, goal: Goal = "win"): TurnPlan {
  const play = sweep(model, aim);
  const shut = shutWorth(model);
  // The sweep has already found whatever is its goal or its tie-break.
  const minusScores = goal === "score" ? play.value : play.tieBreak;
  const shutChances =
    goal === "win" ? meansUnder(model, play, shut) : goal === "shut" ? play.value : play.tieBreak;
  const { indexOf } = model.layout;
  const prospect = (open: TileSet): Prospect => {
    const board = indexOf(open);
    return {
      value: play.value[board],
      expectedScore: 0 - minusScores[board],
      shutChance: shutChances[board],
    };
  };
  return {
    model,
    policy: play,
    prospect,
    ending(open) {
      const rank = model.rankOf[indexOf(open)];
      return { value: aim.worth[rank], expectedScore: model.scores[rank], shutChance: shut[rank] };
    },
    rankDice(open) {
      if (open === NO_TILES) return [];
      const mean = (worth: Float64Array, means: Float64Array, dice: DiceCount): number =>
        meanAfterRoll(model, play, worth, means, indexOf(open), dice);
      const best = play.dice[indexOf(open)] as DiceCount;
      return [best, ...allowedDice(model.rules, open).filter((dice) => dice !== best)].map(
        (dice) => ({
          dice,
          value: mean(aim.worth, play.value, dice),
          expectedScore: 0 - mean(scoreWorth(model), minusScores, dice),
          shutChance: mean(shut, shutChances, dice),
        }),
      );
    },
    rankMoves(open, roll) {
      const sets = legalSets(model.rules, open, roll);
      const after = (set: TileSet): number => indexOf(open) - indexOf(set);
      return bestFirst(sets, (set) => [play.value[after(set)], play.tieBreak[after(set)]]).map(
        (set) => ({ tiles: tilesOf(set), ...prospect(without(open, set)) }),
      );
    },
  };
}

/** Best play for the lowest score, or for a shut box. */
export function planFor(rules: TurnRules, goal: TurnGoal): TurnPlan {
  const model = modelOf(rules);
  return plans(`${model.key} ${goal}`, () => planTurn(model, aimOf(model, goal), goal));
}
