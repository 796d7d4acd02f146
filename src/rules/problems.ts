/** Why an action cannot be played. `totals` lists what the roll makes, unless the dice are only added. */
export type ActionProblem =
  | { code: "game-over" }
  | { code: "not-an-action" }
  | { code: "must-shut"; roll: readonly number[] }
  | { code: "must-roll" }
  | { code: "turn-under-way" }
  | { code: "no-such-score"; found: string }
  | { code: "not-their-turn"; seat: number }
  | { code: "bad-dice-count"; count: number }
  | { code: "bad-die"; found: string }
  | { code: "needs-two-dice"; until: "low-tiles" | "low-total" | "never" }
  | { code: "needs-one-die" }
  | { code: "no-tiles" }
  | { code: "no-such-tile"; found: string; tiles: number; rows?: 2 }
  | { code: "covered-tile"; tile: number }
  | { code: "down-behind-open"; tile: number }
  | { code: "repeated-tile"; tile: number }
  | { code: "already-shut"; tile: number }
  | {
      code: "wrong-sum";
      tiles: readonly number[];
      sum: number;
      total: number;
      totals?: readonly number[];
    }
  | { code: "too-many-tiles"; most: 1 | 2 }
  | {
      code: "not-the-dice";
      shut: "dice" | "one" | "faces";
      roll: readonly number[];
      totals?: readonly number[];
    };

/** The rules that do not go together. */
export type Exclusion =
  "points-digits" | "rows-tiles" | "rows-digits" | "rows-start" | "rows-shut" | "rows-operations";

/** Why rules or players cannot make a game. */
export type SetUpProblem =
  | { code: "unknown-rule"; rule: string; known: readonly string[] }
  | { code: "bad-choice"; field: string; found: string; choices: readonly string[] }
  | { code: "bad-number"; field: string; found: string; min: number; max: number }
  | { code: "bad-shape"; field: string; found: string; expected: "object" | "list" | "text" }
  | { code: "player-count"; found: string; max: number }
  | { code: "pot-needs-two" }
  | { code: "empty-start" }
  | { code: "no-operations" }
  | { code: "excluded"; combination: Exclusion }
  | { code: "empty-name" }
  | { code: "same-name"; name: string }
  | { code: "long-name"; max: number }
  | { code: "large-name"; maxBytes: number };

/** Why a file, link or typed list cannot be read. */
export type InputProblem =
  | { code: "too-large"; maxBytes: number }
  | { code: "too-deep"; maxDepth: number }
  | { code: "empty-file" }
  | { code: "bad-encoding" }
  | { code: "not-json"; detail: string }
  | { code: "bad-link" }
  | { code: "no-version" }
  | { code: "newer-version"; version: number }
  | { code: "bad-list"; found: string }
  | { code: "falling-range"; from: number; to: number };

/** A refusal: a code, its details and, in a record, the action or player (from 1) that it is about. */
export type Problem = (ActionProblem | SetUpProblem | InputProblem) & {
  action?: number;
  player?: number;
  /** Whether it is about a tile of the rule `start`. */
  inStart?: boolean;
};
