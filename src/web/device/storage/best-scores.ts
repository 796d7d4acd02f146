import { number, record, string } from "valibot";
import { formatOf } from "../../../rules/formats/index.js";
import { rulesKey } from "../../../rules/presets.js";
import type { Rules } from "../../../rules/settings.js";
import type { Game } from "../../../rules/state.js";
import { type Stored, stored } from "./stored.js";

/** By `rulesKey`. */
export const bestScores: Stored<Record<string, number>> = stored(
  "best-scores",
  record(string(), number()),
  () => ({}),
);

/** The lowest solo total on this device under these rules. Undefined before the first. */
export function bestScore(rules: Rules): number | undefined {
  return bestScores.value[rulesKey(rules)];
}

/** Notes a finished game. Only solo games of a fixed length have totals that can be compared. */
export function noteScore({ rules, totals }: Game): void {
  if (totals.length > 1 || !formatOf(rules).length) return;
  const key = rulesKey(rules);
  bestScores.update((best) => ({ ...best, [key]: Math.min(totals[0], best[key] ?? Infinity) }));
}
