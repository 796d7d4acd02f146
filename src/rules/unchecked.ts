// Checks for values of unknown shape: from files, links, sockets, flags and other programs.
import { fail, ok, type Result } from "./result.js";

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
  if (value instanceof Promise) return "a promise";
  if (isObject(value)) return "an object";
  if (value === undefined) return "nothing";
  if (typeof value !== "string") return String(value);
  return JSON.stringify(value.length > 40 ? `${value.slice(0, 40)}…` : value);
}

/** Checks a named value, which may be written in any letter case. */
export function parseChoice<T extends string>(
  field: string,
  choices: readonly T[],
  value: unknown,
): Result<T> {
  const choice = findName(choices, value);
  return choice ? ok(choice) : fail({ code: "bad-choice", field, found: quote(value), choices });
}

export function parseWhole(
  field: string,
  value: unknown,
  min: number,
  max: number,
): Result<number> {
  if (isWholeIn(value, min, max)) return ok(value);
  return fail({ code: "bad-number", field, found: quote(value), min, max });
}

export function parseList(field: string, value: unknown): Result<unknown[]> {
  if (Array.isArray(value)) return ok(value);
  return fail({ code: "bad-shape", field, found: quote(value), expected: "list" });
}

export function notAnObject(field: string, value: unknown): Result<never> {
  return fail({ code: "bad-shape", field, found: quote(value), expected: "object" });
}
