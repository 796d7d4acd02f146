import type { Operation } from "./operations.js";
import type { Scoring } from "./scoring.js";
import type { Tiles } from "./tiles.js";

/** The rules that shape a single turn. */
export interface TurnRules {
  /** The box has tiles 1 to this number: 6 to 12. */
  readonly tiles: number;
  /** Which tiles a roll may shut. */
  readonly shut: "any" | "two" | "dice" | "one" | "faces";
  /** Whether a low box is played with one die. */
  readonly oneDie: "optional" | "automatic" | "never";
  /** When the box is low: no open tile above 6, or an open total of 6 or less. */
  readonly oneDieWhen: "low-tiles" | "low-total";
  /** What the open tiles score. */
  readonly scoring: Scoring;
  /** The tiles that are open when a turn starts. Null for all, whatever the size of the box. */
  readonly start: Tiles | null;
  /** 2 where a second row stands behind the first. */
  readonly rows: 1 | 2;
  /** Whether a back tile may fall together with the one in front. */
  readonly backTiles: "next-roll" | "same-roll";
  /** What two dice may make: one or more of their sum, their difference and their product. */
  readonly operations: readonly Operation[];
}

/** The shortest row of tiles, and the longest. */
export const TILE_RANGE: readonly [number, number] = [6, 12];

/** The longest row of a box that has two. */
export const MOST_COLUMNS = 9;

/** One die may be allowed once no open tile, or their total, is above this. */
export const LOW = 6;
