import type { Player } from "../../../rules/players.js";

/** Whether a player does their own sums. */
export function worksItOut({ bot, workItOut }: Player): boolean {
  return !bot && workItOut === true;
}

/** Hints can be taken away only from a player who works it out. */
export function hasHints(player: Player): boolean {
  return player.hints !== false || !worksItOut(player);
}
