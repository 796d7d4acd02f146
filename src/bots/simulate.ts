import { ALL_ROLLS, type RandomWords, randomBelow } from "../rules/box/dice.js";
import { allowedDice, legalSets } from "../rules/box/moves.js";
import { NO_TILES, without } from "../rules/box/tiles.js";
import type { Play } from "../solver/evaluate.js";
import type { Policy } from "../solver/sweep.js";
import type { TurnModel } from "../solver/turn-model.js";
import { draw, drawDice } from "./levels.js";
import type { BulkWords } from "./seeded-random.js";
import { stepsOf, walk } from "./walk.js";

/** Plays whole turns from the start, and adds each to the count of its score, by rank. */
export interface Simulator {
  /** About as many turns as take a few hundredths of a second. */
  readonly batch: number;
  play(turns: number, random: BulkWords, counts: Float64Array): void;
}

export function policySimulator(model: TurnModel, policy: Policy): Simulator {
  const steps = stepsOf(model, policy);
  return {
    batch: 2 ** 20,
    play(turns, random, counts) {
      const tallies = walk(steps, turns, random);
      for (const rank of counts.keys()) counts[rank] += tallies[rank];
    },
  };
}

/** Asks the play afresh at every choice, so it may have a memory or dice of its own. */
export function playSimulator({ rules, layout, rankOf }: TurnModel, play: Play): Simulator {
  const playTurn = (random: RandomWords): number => {
    let open = layout.start;
    while (open !== NO_TILES) {
      const allowed = allowedDice(rules, open);
      const dice = allowed.length === 1 ? allowed[0] : drawDice(play.oneDieChance(open), random);
      const roll = ALL_ROLLS[dice][randomBelow(ALL_ROLLS[dice].length, random)];
      const sets = legalSets(rules, open, roll);
      if (sets.length === 0) break;
      open = without(open, sets[draw(play.moveChances(open, roll, sets), random)]);
    }
    return rankOf[layout.indexOf(open)];
  };
  return {
    batch: 2 ** 14,
    play(turns, random, counts) {
      for (let turn = 0; turn < turns; turn++) counts[playTurn(random)]++;
    },
  };
}
