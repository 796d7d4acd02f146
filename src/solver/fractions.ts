import { ALL_ROLLS, type DiceCount } from "../rules/box/dice.js";
import type { TileSet } from "../rules/box/tiles.js";
import { isWithin } from "../rules/box/tiles.js";
import type { TurnPlan } from "./turn-plan.js";

/** A plan's figures with no rounding, each as "n/d" in lowest terms. */
export interface Fractions {
  readonly expectedScore: string;
  readonly shutChance: string;
}

function greatestCommonDivisor(a: bigint, b: bigint): bigint {
  return b === 0n ? a : greatestCommonDivisor(b, a % b);
}

function exactMean(
  { model, policy }: TurnPlan,
  open: TileSet,
  worthOf: (score: number) => number,
): string {
  const { layout } = model;
  const from = layout.indexOf(open);
  // A turn has at most a roll for each tile, so over this denominator every division is exact.
  const denominator = 36n ** BigInt(layout.tiles.length);
  const ending = (board: number): bigint =>
    BigInt(worthOf(model.scores[model.rankOf[board]])) * denominator;
  const means = [ending(0)];
  for (let board = 1; board <= from; board++) {
    if (!isWithin(layout.boardAt(board), open)) continue;
    const dice = policy.dice[board] as DiceCount;
    const { kindOf, chances } = model.graph.moves[dice];
    let sum = 0n;
    for (const kind of kindOf) {
      const next = policy.next[dice][board * chances.length + kind];
      sum += next === board ? ending(board) : means[next];
    }
    means[board] = sum / BigInt(ALL_ROLLS[dice].length);
  }
  const divisor = greatestCommonDivisor(means[from], denominator);
  return `${means[from] / divisor}/${denominator / divisor}`;
}

export function fractionsOf(plan: TurnPlan, open: TileSet): Fractions {
  return {
    expectedScore: exactMean(plan, open, (score) => score),
    shutChance: exactMean(plan, open, (score) => Number(score === 0)),
  };
}
