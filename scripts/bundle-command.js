import { readdirSync, writeFileSync } from "node:fs";
import { dirname, join, relative, resolve, sep } from "node:path";
import { build } from "rolldown";
import { root } from "./run.js";

const MAIN = join(root, "dist/cli/main.js");

/** The one command that is bundled, since people call it between rolls and scripts in loops. */
const BUNDLED_COMMAND = "../commands/advise.js";

/** The parser asks for `child_process`, which is slow to load, but needs it only to start programs. */
const LAZY_CHILD_PROCESS = 'new Proxy({}, { get: (_, key) => require("node:child_process")[key] })';

function fromMain(path) {
  return `./${relative(dirname(MAIN), path).replaceAll(sep, "/")}`;
}

const keepTheRestInPlace = {
  name: "keep-the-rest-in-place",
  resolveDynamicImport(source, importer) {
    if (source === BUNDLED_COMMAND) return null;
    const id = source.startsWith(".") ? fromMain(resolve(dirname(importer), source)) : source;
    return { id, external: true };
  },
  transform(code, id) {
    const url = `new URL(${JSON.stringify(fromMain(id))}, import.meta.url)`;
    return code
      .replaceAll("import.meta.url", url)
      .replace("require('node:child_process')", LAZY_CHILD_PROCESS);
  },
};

function setModuleType(folder, type) {
  writeFileSync(join(folder, "package.json"), `${JSON.stringify({ type })}\n`);
}

/**
 * Joins the compiled command and what it loads at its start into one file, in place. Node takes
 * longer to find and link those modules than the solver takes to answer.
 */
export async function bundleCommand() {
  await build({
    input: MAIN,
    platform: "node",
    makeAbsoluteExternalsRelative: false,
    plugins: [keepTheRestInPlace],
    output: { file: MAIN, format: "cjs", codeSplitting: false, minify: true },
  });
  // CommonJS spares the start of Node's module loader. The folders beside it stay ES modules.
  setModuleType(dirname(MAIN), "commonjs");
  for (const entry of readdirSync(dirname(MAIN), { withFileTypes: true })) {
    if (entry.isDirectory()) setModuleType(join(dirname(MAIN), entry.name), "module");
  }
}
