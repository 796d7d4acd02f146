import { fail, ok, type Result } from "../result.js";
import { isWholeIn, quote } from "../unchecked.js";

/** The faces of one die or two. */
export type Roll = readonly number[];

/** How many dice are rolled. */
export type DiceCount = 1 | 2;

/** A source of uniformly random whole numbers from 0 to 2³² − 1. */
export type RandomWords = () => number;

export const FACES: readonly number[] = [1, 2, 3, 4, 5, 6];

/** Every equally likely roll: 6 of one die, 36 of two. */
export const ALL_ROLLS: Readonly<Record<DiceCount, readonly Roll[]>> = {
  1: FACES.map((face) => [face]),
  2: FACES.flatMap((first) => FACES.map((second) => [first, second])),
};

/** A number from 0 to `bound` − 1. Words in the uneven tail are drawn again, so there is no bias. */
export function randomBelow(bound: number, random: RandomWords): number {
  const limit = 2 ** 32 - (2 ** 32 % bound);
  for (;;) {
    const word = random();
    if (word < limit) return word % bound;
  }
}

export function rollDice(count: DiceCount, random: RandomWords): Roll {
  return Array.from({ length: count }, () => randomBelow(FACES.length, random) + 1);
}

export function checkRoll(faces: readonly unknown[]): Result<Roll> {
  if (faces.length !== 1 && faces.length !== 2) {
    return fail({ code: "bad-dice-count", count: faces.length });
  }
  const roll: number[] = [];
  for (const face of faces) {
    if (!isWholeIn(face, 1, FACES.length)) return fail({ code: "bad-die", found: quote(face) });
    roll.push(face);
  }
  return ok(roll);
}
