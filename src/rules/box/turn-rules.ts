import type { Scoring } from "./scoring.js";

/** The rules that shape a single turn. */
export interface TurnRules {
  /** The box has tiles 1 to this number: 6 to 12. */
  readonly tiles: number;
  /** Which tiles a roll may shut. */
  readonly shut: "any" | "two" | "dice" | "one";
  /** Whether a low box is played with one die. */
  readonly oneDie: "optional" | "automatic" | "never";
  /** When the box is low: no open tile above 6, or an open total of 6 or less. */
  readonly oneDieWhen: "low-tiles" | "low-total";
  /** What the open tiles score. */
  readonly scoring: Scoring;
}

/** The shortest row of tiles, and the longest. */
export const TILE_RANGE: readonly [number, number] = [6, 12];

/** One die may be allowed once no open tile, or their total, is above this. */
export const LOW = 6;
