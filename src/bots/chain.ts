// A built-in strategy looks only at the board, so its turn is a Markov chain. Each board has a few
// outcomes, and the chance of each takes in the dice, the roll and the move.

import type { DiceCount } from "../rules/box/dice.js";
import { KIND_SHIFT } from "../solver/move-graph.js";
import type { Policy } from "../solver/sweep.js";
import type { TurnModel } from "../solver/turn-model.js";
import type { Habit } from "./levels.js";

/** The next board, or for a turn that ends, the number of boards plus the rank of its score. */
export type Outcome = number;

/** Tells of each board that a roll and a move can lead to. A dead roll leads to the same board. */
type Reach = (next: number, chance: number) => void;

interface Chooser {
  oneDieChance(board: number): number;
  /** `share` is the chance that so many dice are rolled. */
  roll(board: number, dice: DiceCount, share: number, reach: Reach): void;
}

function byPolicy({ graph }: TurnModel, policy: Policy): Chooser {
  return {
    oneDieChance: (board) => Number(policy.dice[board] === 1),
    roll(board, dice, share, reach) {
      const { chances } = graph.moves[dice];
      const next = policy.next[dice];
      for (let kind = 0; kind < chances.length; kind++)
        reach(next[board * chances.length + kind], share * chances[kind]);
    },
  };
}

function byHabit({ graph, layout }: TurnModel, habit: Habit): Chooser {
  return {
    oneDieChance: (board) => habit.oneDieChance(layout.boardAt(board)),
    roll(board, dice, share, reach) {
      const { chances, usual, firstOther, others } = graph.moves[dice];
      let other = firstOther[board];
      for (let kind = 0; kind < chances.length; kind++) {
        const first = other;
        while (other < firstOther[board + 1] && others[other] >> KIND_SHIFT === kind) other++;
        const count = 1 + other - first;
        const picks = habit.pickChances(count);
        const chance = share * chances[kind];
        reach(usual[board * chances.length + kind], chance * picks[0]);
        for (let pick = 1; pick < count; pick++)
          reach(others[first + pick - 1] - (kind << KIND_SHIFT), chance * picks[pick]);
      }
    },
  };
}

/** Visits each board that a turn can meet, from the start down. A dead roll is its last outcome. */
export function visitChain(
  model: TurnModel,
  strategy: Policy | Habit,
  visit: (board: number, outcomes: Outcome[], chances: number[]) => void,
): void {
  const { graph, rankOf, start } = model;
  const chooser = "next" in strategy ? byPolicy(model, strategy) : byHabit(model, strategy);
  const isMet = new Uint8Array(start + 1);
  isMet[start] = 1;
  let board = start;
  let outcomes: Outcome[] = [];
  let chances: number[] = [];
  let dead = 0;
  const reach: Reach = (next, chance) => {
    if (next === board) dead += chance;
    else if (chance > 0) {
      isMet[next] = 1;
      outcomes.push(next === 0 ? graph.boards : next);
      chances.push(chance);
    }
  };
  for (; board > 0; board--) {
    if (!isMet[board]) continue;
    outcomes = [];
    chances = [];
    dead = 0;
    const allowed = graph.dice[board];
    const oneDie = allowed === 3 ? chooser.oneDieChance(board) : Number(allowed === 1);
    if (oneDie > 0) chooser.roll(board, 1, oneDie, reach);
    if (oneDie < 1) chooser.roll(board, 2, 1 - oneDie, reach);
    if (dead > 0) {
      outcomes.push(graph.boards + rankOf[board]);
      chances.push(dead);
    }
    visit(board, outcomes, chances);
  }
}
