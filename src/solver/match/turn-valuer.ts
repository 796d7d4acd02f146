import { emptyPlay, sweep } from "../sweep.js";
import type { TurnModel } from "../turn-model.js";

/** What a whole turn is worth to its player, and their chance of ending it on one score. */
export type TurnValuer = (worth: Float64Array) => { value: number; chance: number };

/** Values turns of a duel, where no tie-break can change a value. They share one scratch space. */
export function turnValuer(model: TurnModel, watchedScore = 0): TurnValuer {
  const play = emptyPlay(model);
  const tieBreak = model.scores.map((score) => Number(score === watchedScore));
  const { start } = model;
  return (worth) => {
    sweep(model, { worth, tieBreak }, play);
    return { value: play.value[start], chance: play.tieBreak[start] };
  };
}
