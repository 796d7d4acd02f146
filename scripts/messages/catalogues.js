// The catalogues as FormatJS compiles them: for each id, the syntax tree of its message.
import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { TYPE } from "@formatjs/icu-messageformat-parser";
import { root } from "../run.js";

export const COMPILED = join(root, "src/text/compiled");
export const CATALOGUES = join(COMPILED, "catalogues");

/** The compiled catalogues by language. */
export function readCatalogues() {
  return new Map(
    readdirSync(CATALOGUES)
      .sort()
      .map((name) => [
        basename(name, ".json"),
        JSON.parse(readFileSync(join(CATALOGUES, name), "utf8")),
      ]),
  );
}

/** The text of a message that takes no values. */
export function textOf(elements) {
  return elements.map(({ value }) => value).join("");
}

function mapValues(object, change) {
  return Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value)]));
}

function mapElements(elements, change) {
  return elements.flatMap((element) => {
    const inner = { ...element };
    if (element.children) inner.children = mapElements(element.children, change);
    if (element.options) {
      inner.options = mapValues(element.options, ({ value }) => ({
        value: mapElements(value, change),
      }));
    }
    return change(inner);
  });
}

/** Replaces each element of each message, at any depth, with what `change` gives for it. */
export function mapCatalogue(catalogue, change) {
  return mapValues(catalogue, (elements) => mapElements(elements, change));
}

/** The elements of a message, at any depth, that take a value. */
export function placeholdersOf(elements) {
  return elements.flatMap((element) => {
    if (element.type === TYPE.literal || element.type === TYPE.pound) return [];
    const cases = Object.values(element.options ?? {}).flatMap(({ value }) => value);
    return [element, ...placeholdersOf(element.children ?? cases)];
  });
}

/** In a right-to-left sentence, a name or a sum keeps its own order only inside these marks. */
export function withValuesIsolated(catalogue) {
  if (textOf(catalogue["language.direction"]) !== "rtl") return catalogue;
  const mark = (value) => ({ type: TYPE.literal, value });
  return mapCatalogue(catalogue, (element) =>
    element.type === TYPE.argument ? [mark("\u2068"), element, mark("\u2069")] : element,
  );
}
