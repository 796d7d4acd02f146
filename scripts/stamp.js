import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { root } from "./run.js";

export const BUILD_STAMP = join(root, "node_modules", ".shut-the-box-build");
const BUILD_INPUTS = [
  "src",
  "scripts",
  "package-lock.json",
  "vite.config.ts",
  "tsconfig.node.json",
];

function filesUnder(path) {
  if (!existsSync(path)) return [];
  if (!statSync(path).isDirectory()) return path.endsWith(".test.ts") ? [] : [path];
  return readdirSync(path)
    .sort()
    .flatMap((name) => filesUnder(join(path, name)));
}

/** A digest of everything that the build reads, to tell whether `dist` is current. */
export function sourceDigest() {
  const hash = createHash("sha256");
  for (const file of BUILD_INPUTS.flatMap((input) => filesUnder(join(root, input)))) {
    hash.update(file).update(readFileSync(file));
  }
  return hash.digest("hex");
}
