// Where a way of playing gives away most against best play.

import type { DiceCount, Roll } from "../rules/box/dice.js";
import { FACES } from "../rules/box/dice.js";
import { legalSets } from "../rules/box/moves.js";
import type { Tiles } from "../rules/box/tiles.js";
import { sumOf, tilesOf, without } from "../rules/box/tiles.js";
import type { Choice } from "../rules/state.js";
import type { Play } from "../solver/evaluate.js";
import { tracePlay } from "../solver/evaluate.js";
import { isTied } from "../solver/goal.js";
import type { Policy } from "../solver/sweep.js";
import type { TurnModel } from "../solver/turn-model.js";
import type { TurnPlan } from "../solver/turn-plan.js";

/** A position in which a play makes a worse choice than the best one. */
export interface Loss {
  readonly open: Tiles;
  /** Null where the choice is one die or two. Of rolls that allow the same moves, the first. */
  readonly roll: Roll | null;
  /** The likeliest of its choices that costs anything. */
  readonly chosen: Choice;
  readonly best: Choice;
  /** The chance that a turn meets the position. */
  readonly chance: number;
  /** What the position costs an average turn. Over all positions this adds up to the play's whole loss. */
  readonly loss: number;
}

/** A policy as a play. */
export function playOf({ layout, graph }: TurnModel, policy: Policy): Play {
  return {
    oneDieChance: (open) => Number(policy.dice[layout.indexOf(open)] === 1),
    moveChances(open, roll, sets) {
      const [dice, board] = [roll.length as DiceCount, layout.indexOf(open)];
      const { kindOf, chances } = graph.moves[dice];
      const kind = kindOf[roll.reduce((index, face) => index * FACES.length + face - 1, 0)];
      const next = policy.next[dice][board * chances.length + kind];
      return sets.map((set) => Number(board - layout.indexOf(set) === next));
    },
  };
}

/** The exact chance of each score by rank, and the positions that cost anything, the costliest first. */
export function traceLosses(plan: TurnPlan, play: Play): { endings: Float64Array; losses: Loss[] } {
  const losses = new Map<string, Loss>();
  const { endings } = tracePlay(plan.model, play, (open, roll, chance, shares) => {
    const options: (Choice & { value: number })[] = roll
      ? legalSets(plan.model.rules, open, roll).map((set) => ({
          tiles: tilesOf(set),
          value: plan.prospect(without(open, set)).value,
        }))
      : plan
          .rankDice(open)
          .sort((a, b) => a.dice - b.dice)
          .map(({ dice, value }) => ({ dice, value }));
    const { value: most, ...best } = options.reduce((held, other) =>
      other.value > held.value ? other : held,
    );
    const costs = options.map(({ value }) => (isTied(value, most) ? 0 : most - value));
    const loss = chance * sumOf(costs.map((cost, index) => cost * shares[index]));
    if (loss === 0) return;
    const errors = shares.map((share, index) => (costs[index] > 0 ? share : 0));
    const { value: _, ...chosen } = options[errors.indexOf(Math.max(...errors))];
    const key = JSON.stringify([open, chosen, options]);
    const known = losses.get(key) ?? {
      open: tilesOf(open),
      roll,
      chosen,
      best,
      chance: 0,
      loss: 0,
    };
    losses.set(key, { ...known, chance: known.chance + chance, loss: known.loss + loss });
  });
  return { endings, losses: [...losses.values()].sort((a, b) => b.loss - a.loss) };
}
