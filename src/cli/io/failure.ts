import { plainText } from "./plain-text.js";

/** Prints one line that names the cause, and makes the command exit with a failure. */
export function reportFailure(error: unknown): void {
  const message = error instanceof Error ? error.message : String(error);
  process.stderr.write(`error: ${plainText(message)}\n`);
  process.exitCode = 1;
}
