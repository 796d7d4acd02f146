/** What best play aims at: the lowest score, a shut box, or winning the match. */
export type Goal = "score" | "shut" | "win";

/** The goals that need no more than the board. */
export type TurnGoal = Exclude<Goal, "win">;

export const TURN_GOALS: readonly TurnGoal[] = ["score", "shut"];

export const GOALS: readonly Goal[] = [...TURN_GOALS, "win"];

/** What a value counts: points (negated, so that higher is better), a chance, or chips. */
export type Unit = "points" | "chance" | "chips";

/** Values within this part of each other are tied. */
export const TIE = 1e-12;

/** Whether two values differ by no more than rounding: a relative 1e-12. */
export function isTied(a: number, b: number): boolean {
  const gap = Math.abs(a - b);
  return gap <= TIE * Math.abs(a) || gap <= TIE * Math.abs(b);
}

/** Whether a choice beats a rival: on its value, or where those are tied, on its tie-break. */
export function beats(
  value: number,
  tieBreak: number,
  rivalValue: number,
  rivalTieBreak: number,
): boolean {
  if (!isTied(value, rivalValue)) return value > rivalValue;
  return tieBreak > rivalTieBreak && !isTied(tieBreak, rivalTieBreak);
}
