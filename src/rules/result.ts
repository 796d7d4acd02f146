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
