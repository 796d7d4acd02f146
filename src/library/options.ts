import { isObject, notAnObject, quote } from "../rules/unchecked.js";
import { GameError, unwrap } from "../text/problems.js";

/** Refuses what would else be ignored: a bare goal in place of options, or a misplaced rule. */
export function checkOptions<Options extends object>(
  options: Options,
  known: readonly string[],
): Options {
  if (!isObject(options)) return unwrap(notAnObject("the options", options));
  const unknown = Object.keys(options).find((name) => !known.includes(name));
  if (unknown === undefined) return options;
  throw new GameError({
    code: "bad-choice",
    field: "an option",
    found: quote(unknown),
    choices: known,
  });
}
