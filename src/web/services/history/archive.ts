// The file that holds a whole history.
import { parseJsonFile } from "../../../record/json-file.js";
import { isObject, isWholeIn, quote } from "../../../rules/unchecked.js";
import { GameError, unwrap } from "../../../text/problems.js";
import { type FinishedGame, finishedGame } from "../storage/history/game.js";

const FORMAT = "shut-the-box-history";
const VERSION = 1;
export const MAX_ARCHIVE_BYTES = 200_000_000;

/** What a history holds besides its games. */
export interface Extras {
  /** The actions of each finished daily box, by day. */
  daily: Record<string, unknown>;
  bestScores: Record<string, number>;
  /** When each puzzle was solved. */
  puzzles: Record<string, number>;
}

export interface Archive extends Extras {
  games: FinishedGame[];
  /** What is wrong with each part that was passed over. */
  faults: string[];
}

/** A line for each game, so that people can read it and compare two files. */
export function writeArchive(games: readonly FinishedGame[], extras: Extras): string {
  const head = JSON.stringify({ format: FORMAT, version: VERSION, ...extras }).slice(0, -1);
  const lines = games.map(({ id, finishedAt, record }) =>
    JSON.stringify({ id, finishedAt: new Date(finishedAt).toISOString(), record }),
  );
  return `${head},"games":[\n${lines.join(",\n")}\n]}\n`;
}

/** NaN unless it is a real date with a zone: without one, it would differ from device to device. */
function readTime(text: unknown): number {
  const [whole, day] = /^(\d{4}-\d\d-\d\d)T[\d:.]+(?:Z|[+-]\d\d:\d\d)$/.exec(String(text)) ?? [];
  // Date.parse would take 30 February for a day in March.
  return whole && new Date(day).toJSON()?.startsWith(day) ? Date.parse(whole) : Number.NaN;
}

function readGame(entry: unknown): FinishedGame {
  const { id, finishedAt, record } = isObject(entry) ? entry : ({} as Record<string, unknown>);
  if (typeof id !== "string" || id === "") throw new Error('it needs an "id" that is text');
  return finishedGame(id, readTime(finishedAt), record);
}

function wrongShape(field: string, value: unknown, expected: "list" | "object"): GameError {
  return new GameError({ code: "bad-shape", field: `"${field}"`, found: quote(value), expected });
}

function readNumbers(field: string, input: unknown, faults: string[]): Record<string, number> {
  if (!isObject(input)) throw wrongShape(field, input, "object");
  const isSound = (entry: [string, unknown]): entry is [string, number] =>
    isWholeIn(entry[1], 0, Infinity);
  for (const [, value] of Object.entries(input).filter((entry) => !isSound(entry))) {
    faults.push(`"${field}" holds whole numbers, not ${quote(value)}`);
  }
  return Object.fromEntries(Object.entries(input).filter(isSound));
}

/** Throws if the file is no history. One bad game does not keep the others out: see `faults`. */
export function readArchive(file: string | Uint8Array): Archive {
  const json = unwrap(parseJsonFile(file, MAX_ARCHIVE_BYTES));
  if (!isObject(json) || String(json.format).toLowerCase() !== FORMAT) {
    throw new Error(
      isObject(json) && "actions" in json
        ? "it is a single game, which Import in the game’s menu opens"
        : `it is not an exported history, which has "format": "${FORMAT}"`,
    );
  }
  const { version, games, daily = {}, bestScores = {}, puzzles = {} } = json;
  if (!isWholeIn(version, 1, Infinity)) throw new Error(`it needs "version": ${VERSION}`);
  if (version > VERSION) throw new GameError({ code: "newer-version", version });
  if (!Array.isArray(games)) throw wrongShape("games", games, "list");
  if (!isObject(daily)) throw wrongShape("daily", daily, "object");

  const faults: string[] = [];
  const archive: Archive = {
    games: [],
    daily,
    bestScores: readNumbers("bestScores", bestScores, faults),
    puzzles: readNumbers("puzzles", puzzles, faults),
    faults,
  };
  for (const [index, entry] of games.entries()) {
    try {
      archive.games.push(readGame(entry));
    } catch (error) {
      faults.push(`game ${index + 1}: ${(error as Error).message}`);
    }
  }
  return archive;
}
