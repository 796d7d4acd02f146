import type { TurnModel } from "../turn-model.js";
import type { TurnValuer } from "./turn-valuer.js";

/** A turn whose worth for a shut box may depend on the value of the next one in a cycle. */
export interface CycleTurn {
  readonly worthOf: (score: number) => number;
  /** Its value is kept in `values[at]`, where the other turns read it. */
  readonly values: number[];
  readonly at: number;
}

/**
 * A line is off only where best play changes, and then by about a tenth of the shut chance times
 * the square of the distance from its sweep. It is trusted while that product is under this.
 */
const TRUSTED = 2e-11;

const SETTLED = 1e-15;

/**
 * Without `shutWins`, a round of shut boxes leads back to the same totals. For a given policy a
 * turn's value is a straight line in the worth of a shut box, so this is Newton's method: sweep,
 * find where the lines meet, and sweep again whatever has moved.
 */
export function solveCycle(
  model: TurnModel,
  valueOfTurn: TurnValuer,
  turns: readonly CycleTurn[],
): void {
  const lines = turns.map(() => ({ shutWorth: Infinity, value: 0, shutChance: 1 }));
  const follow = (maySweep: boolean): number => {
    let change = 0;
    turns.forEach(({ worthOf, values, at }, index) => {
      const shutWorth = worthOf(0);
      const doubt = lines[index].shutChance * (shutWorth - lines[index].shutWorth) ** 2;
      if (maySweep && doubt > TRUSTED) {
        const { value, shutChance } = valueOfTurn(model.scores.map(worthOf));
        lines[index] = { shutWorth, value, shutChance };
      }
      const line = lines[index];
      const value = line.value + line.shutChance * (shutWorth - line.shutWorth);
      change = Math.max(change, Math.abs(value - (values[at] ?? Infinity)));
      values[at] = value;
    });
    return change;
  };
  while (follow(true) > SETTLED) {
    while (follow(false) > SETTLED);
  }
}
