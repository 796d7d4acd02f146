import { limitOf, potAtStake } from "../../rules/match.js";
import type { Game } from "../../rules/state.js";

/** What a turn is played for: every seat's prospects in the match, for each way that it can end. */
export interface Stakes {
  readonly exact: boolean;
  /** By rank, then by seat: a share of the win, or in a pot match the round's chips. */
  readonly after: readonly ArrayLike<number>[];
}

/** An exact way to find a turn's stakes, whose size is known before the work is done. */
export interface Method {
  /** How many positions between turns it has to solve, at most. */
  readonly positions: number;
  solve(): Stakes["after"];
}

/** The stakes where all that the mover does not win, by rank, goes to one rival. */
export function duelStakes(game: Game, rival: number, worth: Float64Array): Stakes["after"] {
  return Array.from(worth, (share) =>
    game.totals.map((_, seat) => (seat === game.seat ? share : seat === rival ? 1 - share : 0)),
  );
}

/** The fewest points that would take a seat to the limit. */
export function roomOf(game: Game, seat: number): number {
  return limitOf(game.rules) - game.totals[seat];
}

/** What the winners share, and what everyone pays: one win for nothing, or a pot for a stake. */
export interface Prizes {
  readonly prize: number;
  readonly fee: number;
  /** The same for a shut box, where that ends play at once. */
  readonly onShut: { readonly prize: number; readonly fee: number } | null;
}

export function prizesOf(game: Game): Prizes {
  const { format, stake, shutWins } = game.rules;
  if (format !== "pot") return { prize: 1, fee: 0, onShut: shutWins ? { prize: 1, fee: 0 } : null };
  const prize = potAtStake(game);
  return {
    prize,
    fee: stake,
    onShut: { prize: prize + stake * game.totals.length, fee: 2 * stake },
  };
}

export function finalShares(game: Game, winners: readonly number[]): number[] {
  return game.totals.map((_, seat) => (winners.includes(seat) ? 1 / winners.length : 0));
}

/** Whether the format itself makes the round under way the last one that is played for. */
export function isLastRound({ rules, round }: Game): boolean {
  if (rules.format === "rounds") return round === rules.rounds - 1;
  return rules.format === "single" || rules.format === "pot";
}
