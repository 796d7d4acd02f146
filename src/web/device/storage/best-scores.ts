import { number, record, string } from "valibot";
import type { GameRecord } from "../../../record/record.js";
import { givenTurns } from "../../../record/sheet/in-record.js";
import { formatOf } from "../../../rules/formats/index.js";
import { rulesKey } from "../../../rules/presets.js";
import type { Rules } from "../../../rules/settings.js";
import { progressOf } from "../progress.js";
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

/** Notes a finished game. Only solo games of a fixed length, played throughout, have totals that can be compared. */
export function noteScore(played: GameRecord): void {
  const { rules, totals } = progressOf(played).game;
  if (totals.length > 1 || !formatOf(rules).length || givenTurns(played).length > 0) return;
  const key = rulesKey(rules);
  bestScores.update((best) => ({ ...best, [key]: Math.min(totals[0], best[key] ?? Infinity) }));
}
