// Installs and builds whatever is missing or out of date. Uses nothing but Node itself.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { root, run } from "./run.js";
import { BUILD_STAMP, sourceDigest } from "./stamp.js";

const readJson = (path) => JSON.parse(readFileSync(join(root, path), "utf8"));

function isInstalled() {
  const { dependencies, devDependencies } = readJson("package.json");
  const locked = readJson("package-lock.json").packages;
  return Object.keys({ ...dependencies, ...devDependencies }).every((name) => {
    const folder = `node_modules/${name}`;
    const manifest = `${folder}/package.json`;
    return (
      existsSync(join(root, manifest)) && readJson(manifest).version === locked[folder]?.version
    );
  });
}

function isBuilt() {
  return (
    existsSync(join(root, "dist/cli/main.js")) &&
    existsSync(BUILD_STAMP) &&
    readFileSync(BUILD_STAMP, "utf8") === sourceDigest()
  );
}

if (!isInstalled()) {
  console.error("Installing dependencies…");
  // A global install from git hands its own settings down to this script: undo them.
  const here = ["--global=false", "--location=project", "--prefix=.", "--dry-run=false"];
  run("npm", ["ci", "--include=dev", "--ignore-scripts", "--loglevel=error", ...here], {
    shell: process.platform === "win32",
  });
}
if (!isBuilt()) {
  console.error("Building…");
  run(process.execPath, ["scripts/build.js"]);
}
