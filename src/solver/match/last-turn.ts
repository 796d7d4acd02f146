import { recent } from "../recent.js";
import { countBelow, type TurnModel } from "../turn-model.js";
import { turnValuer } from "./turn-valuer.js";

/** The win share of whoever plays a duel's last turn, and wins with a score under `lead`. */
export type LastTurn = (lead: number) => number;

const lastTurns = recent<LastTurn>(4);

/** Leads between the same two scores are one position, so there are at most two for each score. */
export function lastTurnOf(model: TurnModel, shutWins: boolean): LastTurn {
  return lastTurns(`${model.key} ${shutWins}`, () => {
    const valueOfTurn = turnValuer(model);
    const shares = new Float64Array(2 * model.scores.length + 1).fill(Number.NaN);
    return (lead) => {
      const below = countBelow(model.scores, lead);
      const ties = model.scores[below] === lead;
      const position = 2 * below + (ties ? 1 : 0);
      if (Number.isNaN(shares[position])) {
        const worth = new Float64Array(model.scores.length).fill(1, 0, below);
        if (ties) worth[below] = 0.5;
        if (shutWins) worth[0] = 1;
        shares[position] = valueOfTurn(worth).value;
      }
      return shares[position];
    };
  });
}
