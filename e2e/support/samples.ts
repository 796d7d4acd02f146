import { execFile } from "node:child_process";
import { cpSync, mkdirSync, symlinkSync } from "node:fs";
import { delimiter, join } from "node:path";
import { promisify } from "node:util";
import { BIN, ROOT, scratchFolder } from "../../test-support/command.js";

/** A scratch folder in which this build is installed, with a copy of `source` at `path`. */
export function readersFolder(source: string, path = ".") {
  const folder = scratchFolder();
  cpSync(join(ROOT, source), join(folder, path), { recursive: true });
  mkdirSync(join(folder, "node_modules"));
  symlinkSync(ROOT, join(folder, "node_modules/shut-the-box"));
  symlinkSync(join(ROOT, "node_modules/ws"), join(folder, "node_modules/ws"));
  symlinkSync(BIN, join(folder, "shut-the-box"));
  return folder;
}

/** Runs a `.mjs` or `.sh` file of such a folder with no input, and gives what it printed. */
export async function runSample(folder: string, file: string, ...args: string[]) {
  const [command, ...flags] = file.endsWith(".sh") ? ["sh", "-e"] : [process.execPath];
  const running = promisify(execFile)(command, [...flags, file, ...args], {
    cwd: folder,
    env: { ...process.env, PATH: folder + delimiter + process.env.PATH, XDG_CONFIG_HOME: folder },
    maxBuffer: 100e6,
    timeout: 50_000,
  });
  running.child.stdin.end();
  return (await running).stdout;
}
