import type { Layout } from "./layout.js";
import { oneRow } from "./one-row.js";
import { TILE_RANGE, type TurnRules } from "./turn-rules.js";

/** The most boards that any layout has. The solver and the simulator keep room for so many. */
export const MOST_BOARDS: number = 2 ** TILE_RANGE[1];

const layouts = new WeakMap<TurnRules, Layout>();

export function layoutOf(rules: TurnRules): Layout {
  let layout = layouts.get(rules);
  if (!layout) {
    layout = oneRow(rules);
    layouts.set(rules, layout);
  }
  return layout;
}
