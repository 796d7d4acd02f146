import type { DiceCount, Roll } from "./box/dice.js";
import type { Operation } from "./box/operations.js";
import type { Tiles } from "./box/tiles.js";
import type { Rules } from "./settings.js";

/** How a turn on a real box ended: by the tiles that it left open, or by its score alone. */
export type TurnEnd = { readonly open: Tiles } | { readonly score: number };

/** A turn that was played on a real box. */
export type WholeTurn = TurnEnd & {
  /** Whose it is. With `pass: roll` that need not be the player who has the dice. */
  readonly seat?: number;
};

/** Why a computer acted for a person: they were away, or out of time. */
export type Cover = "stand-in" | "timer";

/** One step of a game. `cover` marks one that a computer played for a person, online. */
export type Action = { readonly cover?: Cover } & (
  | { readonly roll: Roll }
  | {
      readonly shut: Tiles;
      /** In the web game, its player did this roll's sums. It does not affect play. */
      readonly workedOut?: true;
      /** The wrong totals and wrong sets that they tried for the roll. */
      readonly wrongTries?: number;
      /** The operations whose total they got wrong, for these two dice. */
      readonly missed?: readonly Operation[];
    }
  | WholeTurn
);

/** What a player decides: how many dice before a roll, and which tiles after it. */
export type Choice = { readonly dice: DiceCount } | { readonly tiles: Tiles };

/** A finished turn. */
export interface Turn {
  readonly seat: number;
  /** Counts from 0. */
  readonly round: number;
  /** The tiles left open: none for a shut box, and null if only the score is known. */
  readonly open: Tiles | null;
  readonly score: number;
  /** The roll that nothing fitted, if that is how the turn ended. */
  readonly deadRoll: Roll | null;
}

/** How a match ended. */
export interface Outcome {
  /** Seats, in rising order. */
  readonly winners: readonly number[];
  readonly reason:
    | "shut-box"
    | "lowest-total"
    | "last-in"
    | "lowest-of-last-out"
    | "most-chips"
    | "most-wins"
    | "most-points";
}

/** A position in a match: plain, immutable data. Lists are indexed by seat. */
export interface Game {
  readonly rules: Rules;
  /** The round under way, from 0. */
  readonly round: number;
  /** Who is to act; once the match is over, who acted last. */
  readonly seat: number;
  /** The box of the player to act. A turn that is given by its score alone moves no tile. */
  readonly open: Tiles;
  /** Only with `pass: roll`: the open tiles of each player's own box. */
  readonly boxes?: readonly Tiles[];
  /** The roll that waits for tiles to be shut, or null before a roll. */
  readonly roll: Roll | null;
  /** The sum of each player's finished turns. */
  readonly totals: readonly number[];
  /** Scores in this round: null for those who have not finished a turn in it. */
  readonly roundScores: readonly (number | null)[];
  /** Who is out of an `elimination` match. */
  readonly out: readonly boolean[];
  /** Balances in a `pot` match. Stakes are settled when a round ends. */
  readonly chips: readonly number[];
  /** Chips that a split left over for the next round. */
  readonly pot: number;
  /** Only in a `wins` match: the rounds that each player has won. */
  readonly wins?: readonly number[];
  /** Only in a `points` match: what each player has earned. */
  readonly points?: readonly number[];
  /** The turn that the latest action ended, or null if it ended none. */
  readonly endedTurn: Turn | null;
  /** Null until the match is over. */
  readonly outcome: Outcome | null;
}
