// Writes the TypeScript in `src/text/compiled`: the messages' types, and the English for Node.
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { TYPE } from "@formatjs/icu-messageformat-parser";
import { root } from "../run.js";
import { compile, textOf, valuesOf } from "./catalogues.js";

const FOLDER = join(root, "src/text/compiled");
const HEADER = "// Made by scripts/messages.js from src/text/messages.\n";

function typeOf(uses) {
  const has = (...types) => uses.some(({ type }) => types.includes(type));
  if (has(TYPE.tag)) return "(content: Part[]) => Part";
  if (has(TYPE.number, TYPE.plural)) return "number";
  if (has(TYPE.date, TYPE.time)) return "Date | number";
  return has(TYPE.select) ? "string | number | boolean" : "string | number | Part";
}

function typesOf(english) {
  const lines = [...english].map(([id, elements]) => {
    const values = [...valuesOf(elements)].map(([name, uses]) => `${name}: ${typeOf(uses)}`);
    return `  "${id}": ${values.length > 0 ? `{ ${values.join("; ")} }` : "object"};\n`;
  });
  return `export interface MessageValues<Part> {\n${lines.join("")}}\n`;
}

export function writeModules(catalogues) {
  const english = catalogues.get("en");
  const names = [...catalogues].map(([code, each]) => [code, textOf(each.get("language.name"))]);
  const json = JSON.stringify({ language: "en", messages: compile(english) });
  const modules = {
    "ids.ts": typesOf(english),
    "languages.ts": `export const LANGUAGE_NAMES: Record<string, string> = ${JSON.stringify(Object.fromEntries(names))};\n`,
    // Parsing JSON is quicker than running the same data as code.
    "english.ts": `import type { Catalogue } from "../catalogue.js";\nexport const catalogue: Catalogue = JSON.parse(${JSON.stringify(json)});\n`,
  };
  mkdirSync(FOLDER, { recursive: true });
  for (const [name, code] of Object.entries(modules))
    writeFileSync(join(FOLDER, name), HEADER + code);
}
