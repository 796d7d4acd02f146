import { mkdirSync } from "node:fs";
import { join } from "node:path";
import envPaths from "env-paths";
import { writeWhole } from "./write-whole.js";

const FOLDERS = envPaths("shut-the-box", { suffix: "" });

type Kind = "data" | "config";

/** Where the command keeps a file of its own for this user. */
export function ownPath(kind: Kind, name: string): string {
  return join(FOLDERS[kind], name);
}

/** Writes one of the command's own files, and gives its path. */
export function writeOwnFile(kind: Kind, name: string, text: string): string {
  mkdirSync(FOLDERS[kind], { recursive: true });
  writeWhole(ownPath(kind, name), text);
  return ownPath(kind, name);
}
