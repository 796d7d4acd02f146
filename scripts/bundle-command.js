import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join, relative, resolve, sep } from "node:path";
import { build } from "rolldown";
import { compile, idsNamedIn, readCatalogues } from "./messages/catalogues.js";
import { root } from "./run.js";

const FOLDER = join(root, "dist/cli");
const MAIN = join(FOLDER, "main.js");
const ENGLISH = join(root, "dist/text/compiled/english.js");

/** The one command that is bundled, since people call it between rolls and scripts in loops. */
const BUNDLED_COMMAND = "../commands/advise.js";

const PARSER = "@formatjs/icu-messageformat-parser";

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
};

/** Puts these messages in the place of the whole English catalogue. */
function withMessages(messages) {
  const json = JSON.stringify({ language: "en", messages });
  const code = `export const catalogue = JSON.parse(${JSON.stringify(json)});`;
  return { name: "with-messages", load: (id) => (id === ENGLISH ? code : null) };
}

async function bundleWith(messages) {
  const { output } = await build({
    input: MAIN,
    platform: "node",
    makeAbsoluteExternalsRelative: false,
    // Messages are compiled in the build, so the command needs no parser for them.
    resolve: { alias: { [PARSER]: `${PARSER}/no-parser.js` } },
    plugins: [keepTheRestInPlace, withMessages(messages)],
    treeshake: { moduleSideEffects: false },
    write: false,
    output: { format: "cjs", strict: true, codeSplitting: false, minify: true },
  });
  return output[0];
}

/** The licences of the packages that went into a bundle. */
function licencesOf({ modules }) {
  const folders = Object.keys(modules).map(
    (id) => /^.*node_modules[\\/](@[^\\/]+[\\/])?[^\\/]+/.exec(id)?.[0],
  );
  return [...new Set(folders.filter(Boolean))].map((folder) => {
    const file = readdirSync(folder).find((name) => /^licen[cs]e/i.test(name));
    const { name } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
    return `${name}\n\n${readFileSync(join(folder, file), "utf8")}`;
  });
}

function setModuleType(folder, type) {
  writeFileSync(join(folder, "package.json"), `${JSON.stringify({ type })}\n`);
}

/**
 * Joins the compiled command and what it loads at its start into one file. Node takes longer to
 * find, link and compile those modules than the solver takes to answer.
 */
export async function bundleCommand() {
  // A first bundle without messages shows which of them the code names.
  const english = readCatalogues().get("en");
  const ids = idsNamedIn((await bundleWith({})).code, [...english.keys()]);
  const bundle = await bundleWith(compile(english, ids));
  // The entry stays readable: publint takes the minified code for an ES module.
  writeFileSync(MAIN, '#!/usr/bin/env node\nrequire("./start.js");\n');
  writeFileSync(join(FOLDER, "start.js"), bundle.code);
  writeFileSync(join(FOLDER, "LICENCES.txt"), licencesOf(bundle).join("\n\n"));
  // CommonJS spares the start of Node's module loader. The folders beside it stay ES modules.
  setModuleType(FOLDER, "commonjs");
  for (const entry of readdirSync(FOLDER, { withFileTypes: true })) {
    if (entry.isDirectory()) setModuleType(join(FOLDER, entry.name), "module");
  }
}
