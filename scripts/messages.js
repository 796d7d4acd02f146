// Compiles the catalogues for the source, and fails on a message that is missing, unused or wrong.
import { readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { CATALOGUES, COMPILED, readCatalogues } from "./messages/catalogues.js";
import { compileCatalogues } from "./messages/compile.js";
import { strayCases, unusedIds } from "./messages/faults.js";
import { writeModules } from "./messages/modules.js";
import { root } from "./run.js";

rmSync(COMPILED, { recursive: true, force: true });
const source = readdirSync(join(root, "src"), { recursive: true })
  .filter((name) => /(?<!\.test)\.tsx?$/.test(name))
  .map((name) => readFileSync(join(root, "src", name), "utf8"))
  .join("\n");

compileCatalogues(join(root, "src/text/messages"), CATALOGUES);
const catalogues = readCatalogues();
writeModules(catalogues);

const english = catalogues.get("en");
// The build itself reads the language's name.
const ids = Object.keys(english).filter((id) => id !== "language.name");
const faults = [
  ...unusedIds(ids, source).map((id) => `${id} is not used`),
  ...[...catalogues].flatMap(([language, catalogue]) =>
    strayCases(catalogue, english).map((fault) => `${language}: ${fault}`),
  ),
];
for (const fault of faults) console.error(fault);
if (faults.length > 0) process.exitCode = 1;
