import { plainText } from "./plain-text.js";

const FILE_FAULTS: Record<string, string> = {
  ENOENT: "no such file or folder",
  EISDIR: "it is a folder, not a file",
  ENOTDIR: "part of the path is not a folder",
  EACCES: "permission denied",
  ENOSPC: "the disk is full",
};

/** An error for a file that could not be read or written, in plain words. */
export function fileFailure(name: string, error: unknown): Error {
  const { code, message } = error as NodeJS.ErrnoException;
  return new Error(`${name}: ${FILE_FAULTS[code ?? ""] ?? message}`);
}

/** Prints one line that names the cause, and makes the command exit with a failure. */
export function reportFailure(error: unknown): void {
  const message = error instanceof Error ? error.message : String(error);
  process.stderr.write(`error: ${plainText(message)}\n`);
  process.exitCode = 1;
}
