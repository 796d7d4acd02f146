import type { Box } from "../box.js";
import { emptyPlay, sweep } from "../sweep.js";
import { shutWorth } from "../turn-plan.js";

/** What a whole turn is worth to its player, and their chance of shutting the box in it. */
export type TurnValuer = (worth: Float64Array) => { value: number; shutChance: number };

/** Values turns of a duel, where no tie-break can change a value. They share one scratch space. */
export function turnValuer(box: Box): TurnValuer {
  const play = emptyPlay(box);
  const tieBreak = shutWorth(box);
  const full = box.graph.boards - 1;
  return (worth) => {
    sweep(box, { worth, tieBreak }, play);
    return { value: play.value[full], shutChance: play.tieBreak[full] };
  };
}
