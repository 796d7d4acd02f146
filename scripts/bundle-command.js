import { execFileSync } from "node:child_process";
import { copyFileSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join, relative, resolve, sep } from "node:path";
import { build } from "rolldown";
import { root } from "./run.js";

const FOLDER = join(root, "dist/cli");
const MAIN = join(FOLDER, "main.js");

/** The one command that is bundled, since people call it between rolls and scripts in loops. */
const BUNDLED_COMMAND = "../commands/advise.js";

/** The parser asks for `child_process`, which is slow to load, but needs it only to start programs. */
const LAZY_CHILD_PROCESS = 'new Proxy({}, { get: (_, key) => require("node:child_process")[key] })';

function fromMain(path) {
  return `./${relative(FOLDER, path).replaceAll(sep, "/")}`;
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

/** The bundle as the function that the loader calls. A bare script cannot import, so the loader does. */
async function bundledSource() {
  const { output } = await build({
    input: MAIN,
    platform: "node",
    makeAbsoluteExternalsRelative: false,
    plugins: [keepTheRestInPlace],
    write: false,
    output: { format: "cjs", codeSplitting: false, minify: true },
  });
  const code = output[0].code.replace(/^#!.*/, "").replace(/\bimport\(/g, "importModule(");
  const licence = readFileSync(join(root, "node_modules/commander/LICENSE"), "utf8");
  return `/* Includes commander.\n${licence}*/\n(function (require, __filename, importModule) {"use strict";${code}\n})`;
}

function setModuleType(folder, type) {
  writeFileSync(join(folder, "package.json"), `${JSON.stringify({ type })}\n`);
}

/** Functions are compiled when they first run, so the bytecode is taken after a real question. */
function keepBytecode() {
  const rehearsal = `
    const { script, bytecodeFile } = require(${JSON.stringify(MAIN)});
    process.on("exit", () => require("node:fs").writeFileSync(bytecodeFile, script.createCachedData()));`;
  // The parser reads its arguments differently under `node -e`, so the script comes on standard input.
  execFileSync(process.execPath, ["-", "advise", "--open", "1-9", "--roll", "3,5"], {
    input: rehearsal,
  });
}

/**
 * Joins the compiled command and what it loads at its start into one file. Node takes longer to
 * find, link and compile those modules than the solver takes to answer.
 */
export async function bundleCommand() {
  writeFileSync(join(FOLDER, "start.js"), await bundledSource());
  copyFileSync(join(root, "scripts/command-loader.cjs"), MAIN);
  // CommonJS spares the start of Node's module loader. The folders beside it stay ES modules.
  setModuleType(FOLDER, "commonjs");
  for (const entry of readdirSync(FOLDER, { withFileTypes: true })) {
    if (entry.isDirectory()) setModuleType(join(FOLDER, entry.name), "module");
  }
  keepBytecode();
}
