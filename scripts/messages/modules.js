// Writes the TypeScript in `src/text/compiled`: the messages' types, and the English for Node.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { TYPE } from "@formatjs/icu-messageformat-parser";
import { COMPILED, placeholdersOf, textOf } from "./catalogues.js";

const HEADER = "// Made by scripts/messages.js from src/text/messages.\n";

function typeOf(uses) {
  const has = (...types) => uses.some(({ type }) => types.includes(type));
  if (has(TYPE.tag)) return "(content: Part[]) => Part";
  if (has(TYPE.number, TYPE.plural)) return "number";
  if (has(TYPE.date, TYPE.time)) return "Date | number";
  return has(TYPE.select) ? "string | number | boolean" : "string | number | Part";
}

function typesOf(english) {
  const lines = Object.entries(english).map(([id, elements]) => {
    const placeholders = placeholdersOf(elements);
    const values = [...new Set(placeholders.map(({ value }) => value))].map(
      (name) => `${name}: ${typeOf(placeholders.filter(({ value }) => value === name))}`,
    );
    return `  "${id}": ${values.length > 0 ? `{ ${values.join("; ")} }` : "object"};\n`;
  });
  return `export interface MessageValues<Part> {\n${lines.join("")}}\n`;
}

export function writeModules(catalogues) {
  const english = catalogues.get("en");
  const names = [...catalogues].map(([code, each]) => [code, textOf(each["language.name"])]);
  const json = JSON.stringify({ language: "en", messages: english });
  // The server words a notification in its reader's language.
  const notifications = [...catalogues].map(([code, each]) => [
    code,
    Object.fromEntries(Object.entries(each).filter(([id]) => id.startsWith("push.says."))),
  ]);
  const modules = {
    "notifications.ts": `import type { Messages } from "../catalogue.js";\nexport const NOTIFICATIONS: Record<string, Messages> = ${JSON.stringify(Object.fromEntries(notifications))};\n`,
    "ids.ts": typesOf(english),
    "languages.ts": `export const LANGUAGE_NAMES: Record<string, string> = ${JSON.stringify(Object.fromEntries(names))};\n`,
    "english.ts": `import type { Catalogue } from "../catalogue.js";\nexport const catalogue: Catalogue = JSON.parse(${JSON.stringify(json)});\n`,
  };
  for (const [name, code] of Object.entries(modules))
    writeFileSync(join(COMPILED, name), HEADER + code);
}
