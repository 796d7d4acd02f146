import type { Problem } from "./problems.js";

/** A value, or the problem that stood in its way. */
export type Result<T, E = Problem> =
  { readonly ok: true; readonly value: T } | { readonly ok: false; readonly error: E };

export function ok<T>(value: T): Result<T, never> {
  return { ok: true, value };
}

export function fail(error: Problem): Result<never> {
  return { ok: false, error };
}

/** A problem that was thrown. It has no words: whoever shows it makes them from `problem`. */
export class ProblemError extends Error {
  readonly problem: Problem;

  constructor(problem: Problem) {
    super(JSON.stringify(problem));
    this.problem = problem;
  }
}

/** The value of a result that should have one. Throws a `ProblemError` if it has none. */
export function assertOk<T>(result: Result<T>): T {
  if (!result.ok) throw new ProblemError(result.error);
  return result.value;
}
