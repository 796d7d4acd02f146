// A built-in strategy looks only at the board, so its turn is a Markov chain. Each board has a few
// outcomes, and the chance of each takes in the dice, the roll and the move.

import type { DiceCount } from "../rules/box/dice.js";
import { KIND_SHIFT } from "../solver/move-graph.js";
import type { Policy } from "../solver/sweep.js";
import type { TurnModel } from "../solver/turn-model.js";
import type { Habit } from "./levels.js";

/** Half of a random word picks among them. */
const MOST_STEPS = 2 ** 16;

/** Where one step from a board can lead. Only the first `count` of each array apply. */
export interface Steps {
  board: number;
  count: number;
  /** The next board, or after a dead roll, the number of boards plus the rank of the score. */
  readonly outcomes: Uint16Array;
  readonly chances: Float64Array;
}

/** Dead rolls lead to the same board, and share the first outcome. */
function reach(steps: Steps, next: number, chance: number): void {
  if (next === steps.board) {
    steps.chances[0] += chance;
  } else if (chance > 0) {
    steps.outcomes[steps.count] = next;
    steps.chances[steps.count++] = chance;
  }
}

interface Chooser {
  oneDieChance(board: number): number;
  /** `share` is the chance that so many dice are rolled. */
  roll(steps: Steps, dice: DiceCount, share: number): void;
}

function byPolicy({ graph }: TurnModel, policy: Policy): Chooser {
  return {
    oneDieChance: (board) => Number(policy.dice[board] === 1),
    roll(steps, dice, share) {
      const { chances } = graph.moves[dice];
      const next = policy.next[dice];
      for (let kind = 0; kind < chances.length; kind++)
        reach(steps, next[steps.board * chances.length + kind], share * chances[kind]);
    },
  };
}

function byHabit({ graph, layout }: TurnModel, habit: Habit): Chooser {
  return {
    oneDieChance: (board) => habit.oneDieChance(layout.boardAt(board)),
    roll(steps, dice, share) {
      const { board } = steps;
      const { chances, usual, firstOther, others } = graph.moves[dice];
      let other = firstOther[board];
      for (let kind = 0; kind < chances.length; kind++) {
        const first = other;
        while (other < firstOther[board + 1] && others[other] >> KIND_SHIFT === kind) other++;
        const count = 1 + other - first;
        const picks = habit.pickChances(count);
        const chance = share * chances[kind];
        reach(steps, usual[board * chances.length + kind], chance * picks[0]);
        for (let pick = 1; pick < count; pick++)
          reach(steps, others[first + pick - 1] - (kind << KIND_SHIFT), chance * picks[pick]);
      }
    },
  };
}

/** Visits each board that a turn can meet, from the start down. The steps are reused for the next. */
export function visitChain(
  model: TurnModel,
  strategy: Policy | Habit,
  visit: (steps: Steps) => void,
): void {
  const { graph, rankOf, start } = model;
  const chooser = "next" in strategy ? byPolicy(model, strategy) : byHabit(model, strategy);
  const [outcomes, chances] = [new Uint16Array(MOST_STEPS), new Float64Array(MOST_STEPS)];
  const steps = { board: start, count: 0, outcomes, chances };
  const isMet = new Uint8Array(start + 1);
  isMet[start] = 1;
  for (let board = start; board > 0; board--) {
    if (!isMet[board]) continue;
    steps.board = board;
    steps.count = 1;
    outcomes[0] = graph.boards + rankOf[board];
    chances[0] = 0;
    const allowed = graph.dice[board];
    const oneDie = allowed === 3 ? chooser.oneDieChance(board) : Number(allowed === 1);
    if (oneDie > 0) chooser.roll(steps, 1, oneDie);
    if (oneDie < 1) chooser.roll(steps, 2, 1 - oneDie);
    for (let at = 1; at < steps.count; at++) isMet[outcomes[at]] = 1;
    visit(steps);
  }
}
