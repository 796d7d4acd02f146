import { readFileSync } from "node:fs";
import { resolve } from "node:path";

/** The command of the built clone in a folder. */
export function commandIn(folder: string): string {
  const { bin } = JSON.parse(readFileSync(resolve(folder, "package.json"), "utf8"));
  return resolve(folder, bin["shut-the-box"]);
}
