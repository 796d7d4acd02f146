import { createReadStream } from "node:fs";
import { MAX_RECORD_BYTES, parseRecord } from "../../record/parse-record.js";
import type { GameRecord } from "../../record/record.js";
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

/** Reads and checks the record in a file, or on standard input for `-`. */
export async function readRecordFile(path: string): Promise<GameRecord> {
  const name = inputName(path);
  const bytes = await readBounded(path === "-" ? process.stdin : createReadStream(path)).catch(
    (error: unknown) => {
      throw fileFailure(name, error);
    },
  );
  const record = parseRecord(bytes);
  if (!record.ok) throw new Error(`${name}: ${describeProblem(record.error)}`);
  return record.value;
}
