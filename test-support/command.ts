import { spawnSync } from "node:child_process";
import { mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("..", import.meta.url));
export const BIN = join(ROOT, "dist/cli/main.js");

/** Runs the built command to its end. */
export function shutTheBox(args: string[], options = {}) {
  return spawnSync(process.execPath, [BIN, ...args], {
    encoding: "utf8",
    maxBuffer: 100e6,
    timeout: 50_000,
    ...options,
  });
}

export function scratchFolder() {
  return mkdtempSync(join(tmpdir(), "shut-the-box-"));
}
