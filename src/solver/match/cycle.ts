import type { TurnModel } from "../turn-model.js";
import type { TurnValuer } from "./turn-valuer.js";

/** A turn whose worth for one of its scores may depend on the value of the next one in a cycle. */
export interface CycleTurn {
  readonly worthOf: (score: number) => number;
  /** Its value is kept in `values[at]`, where the other turns read it. */
  readonly values: number[];
  readonly at: number;
}

/**
 * A line is off only where best play changes, and then by about a tenth of its slope times
 * the square of the distance from its sweep. It is trusted while that product is under this.
 */
const TRUSTED = 2e-11;

const SETTLED = 1e-15;

/**
 * One score can lead back to the same position: a shut box adds nothing to a total, and a turn that
 * shuts no tile earns no points. For a given policy a turn's value is a straight line in the worth of
 * that score, so this is Newton's method: sweep, find where the lines meet, and sweep again whatever
 * has moved.
 */
export function solveCycle(
  model: TurnModel,
  valueOfTurn: TurnValuer,
  turns: readonly CycleTurn[],
  idleScore: number,
): void {
  const lines = turns.map(() => ({ idleWorth: Infinity, value: 0, slope: 1 }));
  const follow = (maySweep: boolean): number => {
    let change = 0;
    turns.forEach(({ worthOf, values, at }, index) => {
      const idleWorth = worthOf(idleScore);
      const doubt = lines[index].slope * (idleWorth - lines[index].idleWorth) ** 2;
      if (maySweep && doubt > TRUSTED) {
        const { value, chance } = valueOfTurn(model.scores.map(worthOf));
        lines[index] = { idleWorth, value, slope: chance };
      }
      const line = lines[index];
      const value = line.value + line.slope * (idleWorth - line.idleWorth);
      change = Math.max(change, Math.abs(value - (values[at] ?? Infinity)));
      values[at] = value;
    });
    return change;
  };
  while (follow(true) > SETTLED) {
    while (follow(false) > SETTLED);
  }
}
