// The languages in which the tour can be taken: each catalogue, and a made-up one.
import { TYPE } from "@formatjs/icu-messageformat-parser";
import type { BrowserContext } from "@playwright/test";
import {
  mapCatalogue,
  readCatalogues,
  withValuesIsolated,
} from "../../../scripts/messages/catalogues.js";

export const PSEUDO = "pseudo";

const catalogues = readCatalogues();

const HEBREW = "אבגדהוזחטיכלמנסעפצקרשתםןףץ";

/** Hebrew letters for the Latin ones, and a third more of them, as German needs. */
function pseudoText(text: string) {
  return text.replace(/[a-z]+/gi, (word) => {
    const letters = [...word.toLowerCase()].map((letter) => HEBREW[letter.charCodeAt(0) - 97]);
    return [...letters, ...letters.slice(0, Math.ceil(word.length / 3))].join("");
  });
}

const pseudo = {
  ...mapCatalogue(catalogues.get("en"), (each) =>
    each.type === TYPE.literal ? { ...each, value: pseudoText(each.value) } : each,
  ),
  "language.direction": [{ type: TYPE.literal, value: "rtl" }],
};

/** Serves the made-up language as if it were the English, with `Intl` in Hebrew to match. */
export async function speakPseudo(context: BrowserContext) {
  await context.route("**/messages-*-en.json", (route) =>
    route.fulfill({ json: withValuesIsolated(pseudo) }),
  );
  await context.addInitScript(`
    for (const kind of ["DateTimeFormat", "ListFormat", "NumberFormat", "RelativeTimeFormat"]) {
      Intl[kind] = new Proxy(Intl[kind], { construct: (Kind, [, options]) => new Kind("he", options) });
    }`);
}

function patternOf(elements): string {
  const pieces = elements.map(({ type, value, options, children }) => {
    if (type === TYPE.literal)
      return value.replace(/[.*+?^${}()|[\]\\/]/g, "\\$&").replace(/\s+/g, "\\s*");
    if (options)
      return `(?:${Object.values(options)
        .map((each) => patternOf(each.value))
        .join("|")})`;
    return children ? patternOf(children) : ".*";
  });
  return pieces.join("");
}

/** Matches a text that begins with this message, whatever its values. */
export function messagePattern(language: string, id: string) {
  const elements = (language === PSEUDO ? pseudo : catalogues.get(language))[id];
  if (!elements) throw new Error(`There is no message ${id}`);
  return new RegExp(`^\\s*${patternOf(elements)}(?![a-z\u05d0-\u05ea])`);
}
