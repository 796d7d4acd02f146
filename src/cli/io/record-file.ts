import { createReadStream } from "node:fs";
import { MAX_RECORD_BYTES, parseRecord } from "../../record/parse-record.js";
import type { GameRecord } from "../../record/record.js";
import type { Result } from "../../rules/result.js";
import { describeProblem } from "../../text/problems.js";
import { fileFailure } from "./failure.js";

/** Stops just past the limit, so that a huge or endless input is refused quickly. */
async function readBounded(stream: AsyncIterable<Buffer>): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of stream) {
    chunks.push(chunk);
    size += chunk.length;
    if (size > MAX_RECORD_BYTES) break;
  }
  return Buffer.concat(chunks);
}

export function inputName(path: string): string {
  return path === "-" ? "standard input" : path;
}

/** The bytes of a file, or of standard input for `-`. */
export function readInput(path: string): Promise<Buffer> {
  return readBounded(path === "-" ? process.stdin : createReadStream(path)).catch(
    (error: unknown) => {
      throw fileFailure(inputName(path), error);
    },
  );
}

/** The value of a result, or an error that says where its problem lies. */
export function foundIn<T>(place: string, result: Result<T>): T {
  if (!result.ok) throw new Error(`${place}: ${describeProblem(result.error)}`);
  return result.value;
}

/** Reads and checks the record in a file, or on standard input for `-`. */
export async function readRecordFile(path: string): Promise<GameRecord> {
  return foundIn(inputName(path), parseRecord(await readInput(path)));
}
