import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { root, run } from "../run.js";

const FORMATJS = join(root, "node_modules/@formatjs/cli/bin/formatjs");

/** It takes paths as patterns, so it runs in the folder, whose name may hold any character. */
function formatjs(cwd, ...args) {
  run(process.execPath, [FORMATJS, ...args], { cwd });
}

function readFile(path) {
  try {
    // Some editors begin a file with a byte order mark, which the decoder drops.
    return JSON.parse(new TextDecoder().decode(readFileSync(path)));
  } catch (error) {
    throw new Error(`${path} cannot be read: ${error.message}`);
  }
}

function flatten(tree, prefix = "") {
  return Object.entries(tree).flatMap(([key, value]) =>
    typeof value === "string" ? [[prefix + key, value]] : flatten(value, `${prefix}${key}.`),
  );
}

/**
 * Has FormatJS compile a folder of catalogues, and check each against the English. Exits on a
 * message that is malformed, missing or extra, or that takes other values.
 */
export function compileCatalogues(from, to) {
  // Its compiler reads only flat files.
  const flat = join(to, "../flat");
  mkdirSync(flat, { recursive: true });
  const names = readdirSync(from).filter((each) => each.endsWith(".json"));
  for (const name of names) {
    const messages = Object.fromEntries(flatten(readFile(join(from, name))));
    writeFileSync(join(flat, name), JSON.stringify(messages));
  }
  const checks = ["--missing-keys", "--extra-keys", "--structural-equality"];
  formatjs(flat, "verify", ...names, "--source-locale=en", ...checks);
  formatjs(flat, "compile-folder", "--ast", "--format=simple", ".", to);
}
