import type { Prize } from "../../rules/formats/format.js";
import { formatOf } from "../../rules/formats/index.js";
import { limitOf } from "../../rules/match.js";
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

/** The fewest points that would take a seat to the limit, or to the target for points earned. */
export function roomOf(game: Game, seat: number): number {
  const { earns, standing } = formatOf(game.rules);
  return (earns ? game.rules.target : limitOf(game.rules)) - standing.of(game)[seat];
}

/** What a deciding round is played for: one win for nothing, or a pot for a stake. */
export interface Prizes extends Prize {
  /** The same for a shut box, where that ends play at once. */
  readonly onShut: Prize | null;
}

const THE_WIN: Prize = { prize: 1, fee: 0 };

export function prizesOf(game: Game): Prizes {
  const { pot } = formatOf(game.rules);
  if (pot) return { ...pot(game, false), onShut: pot(game, true) };
  return { ...THE_WIN, onShut: game.rules.shutWins ? THE_WIN : null };
}

export function finalShares(game: Game, winners: readonly number[]): number[] {
  return game.totals.map((_, seat) => (winners.includes(seat) ? 1 / winners.length : 0));
}
