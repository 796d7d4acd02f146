// A learner's steps, and the facts that they practise. A level is only a name for some rules.
import type { Roll } from "./box/dice.js";
import { canShutFaces } from "./box/moves.js";
import { OPERATIONS, type Operation, SIGNS, totalBy } from "./box/operations.js";
import { PRESETS } from "./presets.js";
import { DEFAULT_RULES, type Rules } from "./settings.js";

/** The easiest first. */
export const LEVELS = [
  "match-the-dice",
  "add",
  "add-or-subtract",
  "times-tables",
  "all-three",
] as const;

export type Level = (typeof LEVELS)[number];

const LEVEL_RULES: Readonly<Record<Level, Rules>> = {
  "match-the-dice": PRESETS["match-the-dice"],
  add: PRESETS.classic,
  "add-or-subtract": PRESETS["add-or-subtract"],
  "times-tables": PRESETS["times-tables"],
  "all-three": { ...PRESETS["times-tables"], operations: OPERATIONS },
};

/** The rules of a level. Of `rules`, it keeps what is not about the box or the sums, such as the ending. */
export function rulesAt(level: Level, rules: Rules = DEFAULT_RULES): Rules {
  const { tiles, shut, operations, rows, start } = LEVEL_RULES[level];
  return { ...rules, tiles, shut, operations, rows, start };
}

/** The level whose sums these rules ask for, on a box of any size. */
export function levelOf(rules: Rules): Level | undefined {
  return LEVELS.find(
    (level) =>
      canShutFaces(LEVEL_RULES[level]) === canShutFaces(rules) &&
      LEVEL_RULES[level].operations.join() === rules.operations.join(),
  );
}

/** A sum of two dice, such as 6 − 2. The larger is first, so 4 × 6 and 6 × 4 are one fact. */
export interface Fact {
  readonly operation: Operation;
  readonly dice: Roll;
}

export function factOf(operation: Operation, roll: Roll): Fact {
  return { operation, dice: roll.length === 2 && roll[0] < roll[1] ? [roll[1], roll[0]] : roll };
}

export function answerTo({ operation, dice }: Fact): number {
  return totalBy(operation, dice);
}

/** "6 − 2", which is the same in every language and serves as a key. Show it left to right. */
export function factText({ operation, dice }: Fact): string {
  return dice.join(` ${SIGNS[operation]} `);
}
