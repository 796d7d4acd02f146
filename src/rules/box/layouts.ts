import type { Layout } from "./layout.js";
import { oneRow } from "./one-row.js";
import { TILE_RANGE, type TurnRules } from "./turn-rules.js";

/** The most boards that any layout has. The solver and the simulator keep room for so many. */
export const MOST_BOARDS: number = 2 ** TILE_RANGE[1];

/** A simulation asks at every roll, and always about the same rules. */
let latest: { rules: TurnRules; layout: Layout } | undefined;

export function layoutOf(rules: TurnRules): Layout {
  if (latest?.rules !== rules) latest = { rules, layout: oneRow(rules) };
  return latest.layout;
}
