import { dirname, join, relative, resolve, sep } from "node:path";
import { build } from "rolldown";
import { root } from "./run.js";

const MAIN = join(root, "dist/cli/main.js");

/** The one command that is bundled, since people call it between rolls and scripts in loops. */
const BUNDLED_COMMAND = "../commands/advise.js";

/**
 * Importing a built-in module evaluates all its exports, so the bundle is written as CommonJS and
 * given its own `require`. The parser asks for `child_process`, but needs it only to start programs.
 */
const PRELUDE = `const mainUrl = import.meta.url;
const require = (name) =>
  name === "node:child_process"
    ? new Proxy({}, { get: (_, key) => process.getBuiltinModule(name)[key] })
    : process.getBuiltinModule(name);`;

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
    return code.replaceAll("import.meta.url", `new URL("${fromMain(id)}", mainUrl)`);
  },
};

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
    output: { file: MAIN, format: "cjs", codeSplitting: false, minify: true, postBanner: PRELUDE },
  });
}
