// The two faults that FormatJS does not look for.
import { TYPE } from "@formatjs/icu-messageformat-parser";
import { placeholdersOf } from "./catalogues.js";

function casesOf(elements) {
  return placeholdersOf(elements)
    .filter(({ type }) => type === TYPE.select)
    .flatMap(({ options }) => Object.keys(options));
}

/** The cases of a `select` that can never be chosen, as when a translator translates `true`. */
export function strayCases(catalogue, english) {
  return Object.entries(catalogue).flatMap(([id, elements]) =>
    casesOf(elements)
      .filter((key) => !casesOf(english[id]).includes(key))
      .map((key) => `${id} has the case "${key}", which the English does not`),
  );
}

/** The ids that the source names neither whole nor by a template such as `rule.${name}.title`. */
export function unusedIds(ids, source) {
  const templates = [...source.matchAll(/`([\w-]+\.[\w.-]*)\$\{(?:[^{}`]*\}([\w.-]*)`)?/g)];
  const fits = (id) =>
    templates.some(([, start, end = ""]) => id.startsWith(start) && id.endsWith(end));
  return ids.filter((id) => !fits(id) && !source.includes(`"${id}"`));
}
