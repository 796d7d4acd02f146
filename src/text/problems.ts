// Problems in English, as the library, the commands and the server give them.
import type { Problem } from "../rules/problems.js";
import type { Result } from "../rules/result.js";
import { sayCause } from "./problem-messages.js";

/** The catalogue's English sentence as a clause, so that a file's name can stand before it. */
function causeOf(problem: Problem): string {
  if (problem.code === "not-json") return `it is not valid JSON (${problem.detail})`;
  return sayCause(problem)
    .slice(0, -1)
    .replace(/^[A-Z](?=[a-z ])/, (capital) => capital.toLowerCase());
}

/** A problem in words, such as "action 7: tile 5 is already shut". */
export function describeProblem(problem: Problem): string {
  if (problem.action) return `action ${problem.action}: ${causeOf(problem)}`;
  if (problem.player) return `player ${problem.player}: ${causeOf(problem)}`;
  return causeOf(problem);
}

/** Thrown for impossible input. The message is for people, and `problem` for programs. */
export class GameError extends Error {
  override readonly name = "GameError";
  readonly problem: Problem;

  constructor(problem: Problem) {
    super(describeProblem(problem));
    this.problem = problem;
  }
}

/** The value of a result. Throws a `GameError` if it has none. */
export function unwrap<T>(result: Result<T>): T {
  if (!result.ok) throw new GameError(result.error);
  return result.value;
}
