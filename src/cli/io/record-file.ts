import { createReadStream } from "node:fs";
import { checkRecord, type GameRecord } from "../../record/record.js";
import {
  type FileKind,
  kindByOpening,
  MAX_RECORD_BYTES,
  OPENING_BYTES,
  readSavedFile,
  type SavedFile,
} from "../../record/saved-files.js";
import type { Result } from "../../rules/result.js";
import { describeProblem } from "../../text/problems.js";
import { fileFailure } from "./failure.js";

const OTHER_FILES: Partial<Record<FileKind, string>> = {
  history: "it is a whole history, not one game: import it in the web game's History",
  group: "it is the export of a group, not one game: import it in the web game's Groups",
  csv: "it is a CSV file for a spreadsheet, and holds no moves",
};

/** Stops just past the limit that the input's opening gives, so a huge one is refused quickly. */
async function readBounded(
  stream: AsyncIterable<Buffer>,
  historyBytes: number,
): Promise<SavedFile> {
  const chunks: Buffer[] = [];
  let [size, limit] = [0, MAX_RECORD_BYTES];
  for await (const chunk of stream) {
    chunks.push(chunk);
    size += chunk.length;
    if (size > limit && kindByOpening(Buffer.concat(chunks, OPENING_BYTES)) === "history") {
      limit = historyBytes;
    }
    if (size > limit) break;
  }
  return readSavedFile(Buffer.concat(chunks), limit);
}

export function inputName(path: string): string {
  return path === "-" ? "standard input" : path;
}

/** Reads a file, or standard input for `-`. Only a history may be larger than a record. */
export function readInput(
  path: string,
  historyBytes: number = MAX_RECORD_BYTES,
): Promise<SavedFile> {
  const stream = path === "-" ? process.stdin : createReadStream(path);
  return readBounded(stream, historyBytes).catch((error: unknown) => {
    throw fileFailure(inputName(path), error);
  });
}

/** The value of a result, or an error that says where its problem lies. */
export function foundIn<T>(place: string, result: Result<T>): T {
  if (!result.ok) throw new Error(`${place}: ${describeProblem(result.error)}`);
  return result.value;
}

/** The record in a file, or an error that says what else the file is. */
export function recordIn(place: string, { kind, json }: SavedFile): GameRecord {
  if (OTHER_FILES[kind]) throw new Error(`${place}: ${OTHER_FILES[kind]}`);
  return foundIn(place, checkRecord(foundIn(place, json)));
}

/** Reads and checks the record in a file, or on standard input for `-`. */
export async function readRecordFile(path: string): Promise<GameRecord> {
  return recordIn(inputName(path), await readInput(path));
}
