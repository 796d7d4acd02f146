import type { Game } from "../../rules/state.js";
import type { Box } from "../box.js";
import { estimateStakes } from "../estimate/estimate.js";
import { duelRoundsMethod } from "./duel-rounds.js";
import { duelTargetMethod } from "./duel-target.js";
import { roundMethod } from "./round.js";
import { isLastRound, type Method, roomOf, type Stakes } from "./stakes.js";

/** A match of this many positions between turns is always solved. */
const ALWAYS_EXACT = 30_000;

/** A small box has quick sweeps, so more of its positions are solved: this many slots in all. */
const SLOTS_TO_SPARE = 500e6;

function positionLimit({ graph }: Box): number {
  return Math.max(
    ALWAYS_EXACT,
    Math.min(SLOTS_TO_SPARE / graph.moves[2].usual.length, 4 * ALWAYS_EXACT),
  );
}

/** Whether the lowest total at the end of the round under way is sure to win. */
function isDecidingRound(game: Game, rivals: readonly number[]): boolean {
  const { format } = game.rules;
  if (format !== "target" && format !== "elimination") return isLastRound(game);
  const spent = rivals.filter((seat) => roomOf(game, seat) <= 0).length;
  return format === "target" ? spent > 0 : spent === rivals.length;
}

function exactMethod(box: Box, game: Game): Method | null {
  const { format, starter } = game.rules;
  const seats = game.totals.length;
  const rivals = [...game.totals.keys()].filter((seat) => seat !== game.seat && !game.out[seat]);
  if (isDecidingRound(game, rivals)) return roundMethod(box, game, positionLimit(box));
  if (rivals.length > 1) return null;
  if (format === "rounds") return duelRoundsMethod(box, game);
  // The last two of a larger table do not start in turn, since the empty seats rotate too.
  if (starter === "rotating" && seats > 2) return null;
  return duelTargetMethod(box, game, rivals[0]);
}

/** The stakes of the turn under way: exact if the rest of the match is small enough to solve. */
export function stakesOf(box: Box, game: Game): Stakes {
  const method = exactMethod(box, game);
  if (method && method.positions <= positionLimit(box)) {
    return { exact: true, after: method.solve() };
  }
  return { exact: false, after: estimateStakes(box, game) };
}
