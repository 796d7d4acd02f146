import { existsSync, realpathSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileFailure } from "./failure.js";

/**
 * Replaces a file in one step, so that a crash or a full disk leaves the old one whole.
 * The synchronous write-file-atomic would not do: it takes a short write for a complete one.
 */
export function writeWhole(path: string, text: string): void {
  const exists = existsSync(path);
  const target = exists ? realpathSync(path) : path;
  const draft = join(dirname(target), `.shut-the-box-${process.pid}.tmp`);
  try {
    writeFileSync(draft, text, { flush: true, mode: exists ? statSync(target).mode : undefined });
    renameSync(draft, target);
  } catch (error) {
    if (existsSync(draft)) rmSync(draft);
    throw fileFailure(`cannot write ${path}`, error);
  }
}
