import type { Result } from "../rules/result.js";
import { parseJsonFile } from "./json-file.js";
import type { GameRecord } from "./record.js";
import { checkRecord } from "./record.js";

export const MAX_RECORD_BYTES = 10_000_000;

/** Reads and checks a record from a file's text or bytes. */
export function parseRecord(file: string | Uint8Array): Result<GameRecord> {
  const json = parseJsonFile(file, MAX_RECORD_BYTES);
  return json.ok ? checkRecord(json.value) : json;
}
