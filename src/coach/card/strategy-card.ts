// Best play is thousands of positions long. A card is a short policy fitted to it, then valued exactly.

import { ALL_ROLLS, type Roll } from "../../rules/box/dice.js";
import { layoutOf } from "../../rules/box/layouts.js";
import { allowedDice, doFacesMatter, legalSets } from "../../rules/box/moves.js";
import { onlyAdds } from "../../rules/box/operations.js";
import { sumOf, type TileSet, without } from "../../rules/box/tiles.js";
import type { Rules } from "../../rules/settings.js";
import { figuresOf, type TurnFigures } from "../../solver/distribution.js";
import { type Play, tracePlay } from "../../solver/evaluate.js";
import { isTied, type TurnGoal } from "../../solver/goal.js";
import { type Prospect, planFor, type TurnPlan } from "../../solver/turn-plan.js";
import { type DiceCase, type DiceRule, diceBy, fitDiceRule } from "./dice-rule.js";
import {
  fitMoveRule,
  MOST_NAMED,
  type MoveCase,
  type MoveRule,
  moveBy,
  worthNaming,
} from "./move-rule.js";

/** A roll that can leave a choice, and what to do about it. */
export interface CardRow extends MoveRule {
  /** The total; or both faces, lower first, under rules in which they matter. */
  readonly roll: Roll;
}

interface CardPolicy {
  readonly rows: readonly CardRow[];
  /** Null where the rules never give the choice. */
  readonly dice: DiceRule | null;
}

/** A way to play that fits on one page, and what it makes of a turn beside best play. */
export interface StrategyCard extends CardPolicy {
  readonly rules: Rules;
  readonly goal: TurnGoal;
  readonly own: TurnFigures;
  readonly best: Prospect;
  /** Points lost a turn, or for goal `shut` the chance lost. 0 if the card is best play. */
  readonly cost: number;
}

/** The share of best play's value that an exception must save to earn its place. */
const WORTH_READING = 1e-4;

/** Each fitting changes which boards come up, and so what the next one should care about. */
const FITTINGS = 2;

function rowRoll(rules: Rules, roll: Roll): Roll {
  return doFacesMatter(rules) ? roll.toSorted() : [sumOf(roll)];
}

/** The rolls that share each row, and their moves with the highest tiles first. */
function rollGroups(rules: Rules): { roll: Roll; rolls: Roll[]; moves: TileSet[] }[] {
  const groups = new Map<string, { roll: Roll; rolls: Roll[]; moves: TileSet[] }>();
  for (const faces of [...ALL_ROLLS[2], ...ALL_ROLLS[1]]) {
    const roll = rowRoll(rules, faces);
    const moves = legalSets(rules, layoutOf(rules).start, faces);
    const rolls = [...(groups.get(roll.join())?.rolls ?? []), faces];
    if (moves.length > 1) groups.set(roll.join(), { roll, rolls, moves });
  }
  return [...groups.values()];
}

function playOf(rules: Rules, { rows, dice }: CardPolicy): Play {
  const byRoll = new Map(rows.map((row) => [row.roll.join(), row]));
  return {
    oneDieChance: (open) => Number(dice !== null && diceBy(dice, open) === 1),
    moveChances(open, roll, sets) {
      if (sets.length === 1) return [1];
      const move = moveBy(byRoll.get(rowRoll(rules, roll).join()) as CardRow, open);
      return sets.map((set) => Number(set === move));
    },
  };
}

/** Other operations need twice the rows, and a product can have a hundred moves: too many for a page. */
function fitRow(rules: Rules, moves: TileSet[], cases: MoveCase[], worthReading: number): MoveRule {
  return onlyAdds(rules) || moves.length <= MOST_NAMED
    ? fitMoveRule(layoutOf(rules).tiles, moves, cases, worthReading)
    : { order: worthNaming(moves, cases, worthReading), exception: null, rest: moves };
}

/** The policy that loses least when each board comes up with its chance in `reached`. */
function fitPolicy(rules: Rules, plan: TurnPlan, reached: Float64Array): CardPolicy {
  const { layout } = plan.model;
  const worthReading = WORTH_READING * Math.abs(plan.prospect(layout.start).value);
  const boards = [...reached.keys()]
    .filter((index) => index > 0 && reached[index] > 0)
    .map(layout.boardAt);
  const rows = rollGroups(rules).map(({ roll, rolls, moves }) => {
    const chanceWith = (dice: 1 | 2): number =>
      rolls.filter(({ length }) => length === dice).length / ALL_ROLLS[dice].length;
    const chances = [0, chanceWith(1), chanceWith(2)];
    const cases = boards.flatMap((board): MoveCase[] => {
      const legal = moves.filter((move) => layout.canShut(board, move));
      if (legal.length < 2) return [];
      const at = layout.indexOf(board);
      const weight = reached[at] * chances[plan.policy.dice[at]];
      const values = legal.map((move) => plan.prospect(without(board, move)).value);
      const best = Math.max(...values);
      const losses = new Map(legal.map((move, index) => [move, weight * (best - values[index])]));
      return [{ board, losses }];
    });
    return { roll, ...fitRow(rules, moves, cases, worthReading) };
  });
  const diceCases = boards
    .filter((board) => allowedDice(rules, board).length === 2)
    .map((board): DiceCase => {
      const [better, worse] = plan.rankDice(board);
      const loss = reached[layout.indexOf(board)] * (better.value - worse.value);
      return { board, losses: better.dice === 1 ? { 1: 0, 2: loss } : { 1: loss, 2: 0 } };
    });
  return { rows, dice: diceCases.length > 0 ? fitDiceRule(diceCases, worthReading) : null };
}

function rate(rules: Rules, goal: TurnGoal, policy: CardPolicy): [StrategyCard, Float64Array] {
  const plan = planFor(rules, goal);
  const { reached, endings } = tracePlay(plan.model, playOf(rules, policy));
  const own = figuresOf(plan.model, endings);
  const best = plan.prospect(plan.model.layout.start);
  const ownValue = goal === "score" ? -own.expectedScore : own.shutChance;
  const cost = isTied(best.value, ownValue) ? 0 : best.value - ownValue;
  return [{ ...policy, rules, goal, own, best, cost }, reached];
}

export function strategyCard(rules: Rules, goal: TurnGoal): StrategyCard {
  // With no cases to fit, a rule is to shut the highest tiles.
  const rows = rollGroups(rules).map(({ roll, moves }) => ({
    roll,
    ...fitRow(rules, moves, [], 0),
  }));
  const dice = rules.oneDie === "optional" ? { upTo: 6, exceptions: [] } : null;
  let [best, reached] = rate(rules, goal, { rows, dice });
  for (let fitting = 0; fitting < FITTINGS; fitting++) {
    const [card, met] = rate(rules, goal, fitPolicy(rules, planFor(rules, goal), reached));
    if (card.cost < best.cost) best = card;
    reached = met;
  }
  return best;
}
