import type { Box } from "../box.js";
import { sweep } from "../sweep.js";

/** The value of best play from a full box. In a duel no tie-break can change it. */
export function bestValue(box: Box, worth: Float64Array): number {
  return sweep(box, { worth, tieBreak: worth }).value[box.graph.boards - 1];
}
