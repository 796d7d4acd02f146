import { emptyPlay, sweep } from "../sweep.js";
import type { TurnModel } from "../turn-model.js";
import { shutWorth } from "../turn-plan.js";

/** What a whole turn is worth to its player, and their chance of shutting the box in it. */
export type TurnValuer = (worth: Float64Array) => { value: number; shutChance: number };

/** Values turns of a duel, where no tie-break can change a value. They share one scratch space. */
export function turnValuer(model: TurnModel): TurnValuer {
  const play = emptyPlay(model);
  const tieBreak = shutWorth(model);
  const { start } = model;
  return (worth) => {
    sweep(model, { worth, tieBreak }, play);
    return { value: play.value[start], shutChance: play.tieBreak[start] };
  };
}
