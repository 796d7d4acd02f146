import { ALL_ROLLS, type RandomWords, randomBelow } from "../rules/box/dice.js";
import { allowedDice, legalSets } from "../rules/box/moves.js";
import type { Box } from "../solver/box.js";
import type { Play } from "../solver/evaluate.js";
import type { Policy } from "../solver/sweep.js";
import { draw, drawDice } from "./levels.js";
import { stepsOf, walk } from "./walk.js";

/** Plays whole turns from a full box, and adds each to the count of its score, by rank. */
export interface Simulator {
  /** About as many turns as take a few hundredths of a second. */
  readonly batch: number;
  play(turns: number, random: RandomWords, counts: Float64Array): void;
}

export function policySimulator(box: Box, policy: Policy): Simulator {
  const steps = stepsOf(box, policy);
  return {
    batch: 2 ** 20,
    play(turns, random, counts) {
      const tallies = walk(steps, turns, random);
      for (const rank of counts.keys()) counts[rank] += tallies[rank];
    },
  };
}

/** Asks the play afresh at every choice, so it may have a memory or dice of its own. */
export function playSimulator({ rules, graph, rankOf }: Box, play: Play): Simulator {
  const playTurn = (random: RandomWords): number => {
    let open = graph.boards - 1;
    while (open !== 0) {
      const allowed = allowedDice(rules, open);
      const dice = allowed.length === 1 ? allowed[0] : drawDice(play.oneDieChance(open), random);
      const roll = ALL_ROLLS[dice][randomBelow(ALL_ROLLS[dice].length, random)];
      const sets = legalSets(rules, open, roll);
      if (sets.length === 0) break;
      open ^= sets[draw(play.moveChances(open, roll, sets), random)];
    }
    return rankOf[open];
  };
  return {
    batch: 2 ** 14,
    play(turns, random, counts) {
      for (let turn = 0; turn < turns; turn++) counts[playTurn(random)]++;
    },
  };
}
