// Compiles the catalogues for the source, and fails on a message that is missing, unused or wrong.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { readCatalogues } from "./messages/catalogues.js";
import { translationFaults, unusedFaults } from "./messages/faults.js";
import { writeModules } from "./messages/modules.js";
import { root } from "./run.js";

const sources = readdirSync(join(root, "src"), { recursive: true })
  .map((name) => name.replaceAll("\\", "/"))
  .filter((name) => /(?<!\.test)\.tsx?$/.test(name) && !name.startsWith("text/compiled/"))
  .map((name) => ({ name, code: readFileSync(join(root, "src", name), "utf8") }));

const catalogues = readCatalogues();
const english = catalogues.get("en");
writeModules(catalogues);

// The build itself reads the language's name.
const forCode = new Map([...english].filter(([id]) => id !== "language.name"));
const faults = [
  ...unusedFaults(forCode, sources.map(({ code }) => code).join("\n")),
  ...[...catalogues].flatMap(([language, catalogue]) =>
    translationFaults(catalogue, english).map((fault) => `${language}: ${fault}`),
  ),
];
for (const fault of faults) console.error(fault);
if (faults.length > 0) process.exitCode = 1;
