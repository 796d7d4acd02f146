import type { Problem } from "../problems.js";
import type { Rules } from "../settings.js";
import type { Game, Outcome } from "../state.js";

/** What stands beside each name, and ranks the players. */
export interface Ranking {
  readonly unit: "total" | "chips" | "wins" | "points";
  readonly better: "lower" | "higher";
  /** Whether it rises and falls from 0, and so is written with its sign. */
  readonly isBalance?: boolean;
  /** By seat. */
  of(game: Game): readonly number[];
}

/** What the winners of a round share, and what everyone pays for it. */
export interface Prize {
  readonly prize: number;
  readonly fee: number;
}

/** A way to play a match. The referee, the solver, the words and the screens all ask this. */
export interface Format {
  /** Which of the rules that only some formats need have an effect in this one. */
  readonly uses: readonly (keyof Rules)[];
  /** Its picture in set-up: an SVG path in a square of 20. */
  readonly emblem: string;
  readonly standing: Ranking;
  /** Whether a match is one turn each, and so has no rounds or totals to show. */
  readonly isOneRound?: boolean;
  /** Whether the lowest score takes each round, even one that does not decide the match. */
  readonly hasRoundWinners?: boolean;
  /** How many rounds are played, where that is fixed. */
  length?(rules: Rules): number;
  /** The total that ends the match, or puts its player out. */
  readonly limit?: { readonly ends: "match" | "player"; of(rules: Rules): number };
  /** The chips that the round under way is played for. A shut box ends such a round at once. */
  pot?(game: Game, boxShut: boolean): Prize;
  /** What a turn with this score earns, where the target is for points that are earned. */
  earns?(rules: Rules, score: number): number;
  /** Why so many cannot play it. */
  refuses?(players: number): Problem | null;
  /**
   * What is sure to decide the match, or a pot, when the round under way ends: the lowest of its
   * scores, or the lowest total. Null while there may be more to play for.
   */
  decidedBy(game: Game): "scores" | "totals" | null;
  /** Pays out or puts out after a turn, unless `wonByShutting` leaves nothing to settle. */
  settle?(game: Game, turn: { roundOver: boolean; wonByShutting: boolean }): Game;
  /** How the match has ended after a turn, or null if it goes on. */
  outcome(game: Game, roundOver: boolean): Outcome | null;
}

export const TOTALS: Ranking = { unit: "total", better: "lower", of: ({ totals }) => totals };

export function seatsOf(game: Game): number[] {
  return game.totals.map((_, seat) => seat);
}

export function lowestOf(seats: readonly number[], value: (seat: number) => number): number[] {
  const lowest = Math.min(...seats.map(value));
  return seats.filter((seat) => value(seat) === lowest);
}

export function lowestTotalWins(game: Game): Outcome {
  return { winners: lowestOf(seatsOf(game), (seat) => game.totals[seat]), reason: "lowest-total" };
}

/** Those still in the match, but for the player to act. */
export function rivalsOf(game: Game): number[] {
  return seatsOf(game).filter((seat) => seat !== game.seat && !game.out[seat]);
}

export function isLastRound({ rules, round }: Game): boolean {
  return round + 1 === rules.rounds;
}

/** Whether totals are held against the target after this turn. */
export function targetCounts({ rules }: Game, roundOver: boolean): boolean {
  return roundOver || rules.targetCheck === "turn";
}

/** Once anyone's standing has reached a mark, the highest wins. */
export function firstToReach(
  game: Game,
  standing: Ranking,
  mark: number,
  reason: Outcome["reason"],
): Outcome | null {
  const figures = standing.of(game);
  if (Math.max(...figures) < mark) return null;
  return { winners: lowestOf(seatsOf(game), (seat) => -figures[seat]), reason };
}
