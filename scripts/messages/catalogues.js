// Reads the catalogues in `src/text/messages`, and compiles their ICU messages with FormatJS.
import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { parse, TYPE } from "@formatjs/icu-messageformat-parser";
import { root } from "../run.js";

const FOLDER = join(root, "src/text/messages");

function readFile(name) {
  try {
    // Some editors begin a file with a byte order mark, which the decoder drops.
    return JSON.parse(new TextDecoder().decode(readFileSync(join(FOLDER, name))));
  } catch (error) {
    throw new Error(`${name} cannot be read: ${error.message}`);
  }
}

function flatten(tree, prefix = "") {
  return Object.entries(tree).flatMap(([key, value]) =>
    typeof value === "string" ? [[prefix + key, value]] : flatten(value, `${prefix}${key}.`),
  );
}

function parseMessage(language, id, text) {
  try {
    return parse(text, { shouldParseSkeletons: true });
  } catch (error) {
    throw new Error(`${language}: ${id} is not a valid message (${error.message}): ${text}`);
  }
}

/** For each language, a map from a message's id to its syntax tree. */
export function readCatalogues() {
  return new Map(
    readdirSync(FOLDER)
      .filter((name) => name.endsWith(".json"))
      .sort()
      .map((name) => [
        basename(name, ".json"),
        new Map(flatten(readFile(name)).map(([id, text]) => [id, parseMessage(name, id, text)])),
      ]),
  );
}

const literal = (value) => ({ type: TYPE.literal, value });

/** Texts side by side become one, which is fewer bytes to send. */
function joinLiterals(elements) {
  const joined = [];
  for (const element of elements) {
    const follows = element.type === TYPE.literal && joined.at(-1)?.type === TYPE.literal;
    joined.push(follows ? literal(joined.pop().value + element.value) : element);
  }
  return joined;
}

/** Replaces each element of a message, at any depth, with the list that `change` gives for it. */
export function mapElements(elements, change) {
  const changed = elements.flatMap((element) => {
    const inner = { ...element };
    if (element.children) inner.children = mapElements(element.children, change);
    if (element.options) {
      const cases = Object.entries(element.options);
      inner.options = Object.fromEntries(
        cases.map(([key, { value }]) => [key, { value: mapElements(value, change) }]),
      );
    }
    return change(inner);
  });
  return joinLiterals(changed);
}

/** The values that a message takes: a map from each name to the elements that use it. */
export function valuesOf(elements) {
  const uses = new Map();
  mapElements(elements, (element) => {
    if (element.type !== TYPE.literal && element.type !== TYPE.pound) {
      uses.set(element.value, [...(uses.get(element.value) ?? []), element]);
    }
    return [element];
  });
  return uses;
}

/** In a right-to-left sentence, a name or a sum keeps its own order only inside these marks. */
function isolateValues(elements) {
  return mapElements(elements, (element) =>
    element.type === TYPE.argument ? [literal("\u2068"), element, literal("\u2069")] : [element],
  );
}

const DEFAULTS = { style: null, offset: 0, pluralType: "cardinal" };

function withoutDefaults(element) {
  return [
    Object.fromEntries(Object.entries(element).filter(([key, value]) => DEFAULTS[key] !== value)),
  ];
}

/** The text of a message that takes no values. */
export function textOf(elements) {
  return elements.map(({ value }) => value).join("");
}

/** The messages with these ids, as `say` takes them: plain text where that is all there is. */
export function compile(catalogue, ids = [...catalogue.keys()]) {
  const isRightToLeft = textOf(catalogue.get("language.direction")) === "rtl";
  return Object.fromEntries(
    ids.map((id) => {
      const elements = catalogue.get(id);
      if (elements.every(({ type }) => type === TYPE.literal)) return [id, textOf(elements)];
      return [id, mapElements(isRightToLeft ? isolateValues(elements) : elements, withoutDefaults)];
    }),
  );
}

/** The ids that this code names: whole, or by the ends of a template such as `rule.${name}.title`. */
export function idsNamedIn(code, ids) {
  const whole = new Set(
    [...code.matchAll(/["'`]([\w-]+(?:\.[\w-]+)+)(?=["'`])/g)].map(([, id]) => id),
  );
  const templates = [...code.matchAll(/`([\w-]+\.[\w.-]*)\$\{(?:[^{}`]*\}([\w.-]*)`)?/g)];
  const fits = (id) =>
    templates.some(([, start, end = ""]) => id.startsWith(start) && id.endsWith(end));
  return ids.filter((id) => whole.has(id) || fits(id));
}
