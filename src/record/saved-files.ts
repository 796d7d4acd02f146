// Tells the files that the game saves apart, so that whoever is given the wrong one can say so.
import { fail, type Result } from "../rules/result.js";
import { isObject } from "../rules/unchecked.js";
import { parseJsonFile } from "./json-file.js";
import { checkRecord, type GameRecord } from "./record.js";

export const MAX_RECORD_BYTES = 10_000_000;

/** Reads and checks a record from a file's text or bytes. */
export function parseRecord(file: string | Uint8Array): Result<GameRecord> {
  const json = parseJsonFile(file, MAX_RECORD_BYTES);
  return json.ok ? checkRecord(json.value) : json;
}

export const HISTORY_FORMAT = "shut-the-box-history";
export const GROUP_FORMAT = "shut-the-box-group";
export const MAX_HISTORY_BYTES = 200_000_000;

export type FileKind =
  "game" | "history" | "group" | "csv" | "damaged-save" | "unreadable-games" | "unknown";

export interface SavedFile {
  kind: FileKind;
  json: Result<unknown>;
}

export const OPENING_BYTES = 100;

function kindByFormat(format: unknown): FileKind | undefined {
  const name = typeof format === "string" && format.toLowerCase();
  if (name === HISTORY_FORMAT) return "history";
  return name === GROUP_FORMAT ? "group" : undefined;
}

function kindByContents(json: unknown): FileKind | undefined {
  if (!isObject(json)) return undefined;
  if ("actions" in json) return "game";
  const named = kindByFormat(json.format);
  if (named) return named;
  if ("players" in json) return "game";
  const isStored = (entry: unknown): boolean =>
    isObject(entry) &&
    ("finishedAt" in entry || "playedAt" in entry || entry.type === "unreadable");
  return Object.values(json).some(isStored) ? "unreadable-games" : undefined;
}

/** For a file that is not JSON, is cut short or is too large to parse. */
export function kindByOpening(file: Uint8Array): FileKind | undefined {
  const opening = new TextDecoder().decode(file.subarray(0, OPENING_BYTES));
  if (/^\W*(game\W+finished|result\W+played)_utc/.test(opening)) return "csv";
  if (/^\{"version":\d+,"data":/.test(opening)) return "damaged-save";
  return kindByFormat(/^\W*format\W+([\w-]+)/.exec(opening)?.[1]);
}

/** Parses a file, and says which of the game's own it is. One game has its own limit of size. */
export function readSavedFile(file: Uint8Array, maxBytes: number): SavedFile {
  const json = parseJsonFile(file, maxBytes);
  const kind = kindByContents(json.ok && json.value) ?? kindByOpening(file) ?? "unknown";
  const isTooLarge = kind === "game" && file.length > MAX_RECORD_BYTES;
  return {
    kind,
    json: isTooLarge ? fail({ code: "too-large", maxBytes: MAX_RECORD_BYTES }) : json,
  };
}
