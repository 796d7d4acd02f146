import { digestOf } from "../record/digest.js";
import { checkTiles, setOf, type Tiles, tilesOf } from "../rules/box/tiles.js";
import { applyAction } from "../rules/game.js";
import { ok } from "../rules/result.js";
import type { Choice } from "../rules/state.js";
import { diceKey, rollAt } from "./fair-dice.js";
import type { Change } from "./private-table.js";
import { illegal, refuse, type Verdict } from "./refusals.js";
import type { Cover, Match } from "./state.js";

export function commit(match: Match, seat: number, commitment: string): Verdict<Change | null> {
  if (match.commitments[seat] === commitment) return ok(null);
  if (match.phase !== "committing" || match.commitments[seat]) return refuse("commitments-closed");
  return ok({ event: { type: "committed", seat, commitment } });
}

export function reveal(match: Match, seat: number, contribution: string): Verdict<Change | null> {
  if (match.phase === "committing") return refuse("commitments-open");
  if (digestOf(contribution) !== match.commitments[seat]) return refuse("wrong-contribution");
  return ok(match.contributions[seat] ? null : { event: { type: "revealed", seat, contribution } });
}

export function pick({ game }: Match, tiles: Tiles): Verdict<Change> {
  const set = checkTiles(tiles, game.rules);
  if (!set.ok) return illegal(set.error);
  if (!game.roll || set.value & ~setOf(game.open)) return refuse("bad-pick");
  return ok({ event: { type: "picked", tiles: tilesOf(set.value) } });
}

export function takeBack(match: Match): Verdict<Change> {
  return match.beforeShut ? ok({ event: { type: "took-back" } }) : refuse("nothing-to-take-back");
}

/**
 * Referees a choice. The faces of a roll are never the player's to give. The action that ends a
 * match carries the seed, so neither is stored alone.
 */
export function act(match: Match, seed: string, move: Choice, cover?: Cover): Verdict<Change> {
  const action =
    "dice" in move
      ? { roll: rollAt(diceKey(seed, match.contributions), match.actions.length, move.dice) }
      : { shut: move.tiles };
  const next = applyAction(match.game, action);
  if (!next.ok) return illegal(next.error);
  const ending = next.value.outcome && { seed };
  return ok({ event: { type: "acted", action, ...(cover && { cover }), ...ending } });
}
