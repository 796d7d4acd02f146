// What must hold between the catalogues, and between them and the source.
import { TYPE } from "@formatjs/icu-messageformat-parser";
import { idsNamedIn, valuesOf } from "./catalogues.js";

const NUMERIC = [TYPE.number, TYPE.plural];

/** A message's values, each marked if it is a tag, in a form that can be compared. */
function signatureOf(elements) {
  const names = [...valuesOf(elements)].map(([name, [{ type }]]) =>
    type === TYPE.tag ? `<${name}>` : `{${name}}`,
  );
  return names.sort().join(" ") || "no values";
}

const isNumber = (uses) => uses.some(({ type }) => NUMERIC.includes(type));
const casesOf = (uses) =>
  uses.flatMap(({ type, options }) => (type === TYPE.select ? Object.keys(options) : []));

function valueFaults(elements, original) {
  const [found, expected] = [signatureOf(elements), signatureOf(original)];
  if (found !== expected) return [`has ${found}, but the English has ${expected}`];
  const english = valuesOf(original);
  return [...valuesOf(elements)].flatMap(([name, uses]) => [
    ...(isNumber(uses) && !isNumber(english.get(name)) ? [`counts {${name}}, which is text`] : []),
    ...casesOf(uses)
      .filter((key) => key !== "other" && !casesOf(english.get(name)).includes(key))
      .map((key) => `selects on {${name}} being ${key}, which the English does not`),
  ]);
}

/** Where a translation differs from the English in its messages or their values. */
export function translationFaults(catalogue, english) {
  const missing = [...english.keys()].filter((id) => !catalogue.has(id));
  return [
    ...missing.map((id) => `${id} is missing`),
    ...[...catalogue].flatMap(([id, elements]) =>
      english.has(id)
        ? valueFaults(elements, english.get(id)).map((fault) => `${id} ${fault}`)
        : [`${id} is not in the English`],
    ),
  ];
}

/** The English messages that no code names. */
export function unusedFaults(english, code) {
  const ids = [...english.keys()];
  const used = new Set(idsNamedIn(code, ids));
  return ids.filter((id) => !used.has(id)).map((id) => `${id} is not used`);
}
