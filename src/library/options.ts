import { isObject, notAnObject } from "../rules/unchecked.js";
import { unwrap } from "../text/problems.js";

/** Refuses anything in the place of options, such as a bare goal, which would else be ignored. */
export function checkOptions<Options extends object>(options: Options): Options {
  return isObject(options) ? options : unwrap(notAnObject("the options", options));
}
