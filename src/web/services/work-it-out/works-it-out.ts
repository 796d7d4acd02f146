import type { Player } from "../../../rules/players.js";
import { preferences } from "../storage/preferences.js";

/** Whether a player does their own sums. The device's preference stands in for one who never chose. */
export function worksItOut({ bot, workItOut }: Player): boolean {
  return !bot && (workItOut ?? preferences.value.workItOut);
}

/** Hints can be taken away only from a player who works it out. */
export function hasHints(player: Player): boolean {
  return player.hints !== false || !worksItOut(player);
}
