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

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function isWholeIn(value: unknown, min: number, max: number): value is number {
  return typeof value === "number" && Number.isInteger(value) && value >= min && value <= max;
}

/** The member of `names` that `value` spells, in any letter case. */
export function findName<T extends string>(names: readonly T[], value: unknown): T | undefined {
  const wanted = typeof value === "string" ? value.toLowerCase() : undefined;
  return names.find((name) => name === wanted);
}

/** A short quotation of unchecked input, for a problem's details. */
export function quote(value: unknown): string {
  if (Array.isArray(value)) return "a list";
  if (isObject(value)) return "an object";
  if (value === undefined) return "nothing";
  if (typeof value !== "string") return String(value);
  return JSON.stringify(value.length > 40 ? `${value.slice(0, 40)}…` : value);
}
