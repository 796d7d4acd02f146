// The file that holds a whole history.

import { safeParse } from "valibot";
import { checkRecord, type GameRecord } from "../../../record/record.js";
import {
  type FileKind,
  HISTORY_FORMAT,
  MAX_HISTORY_BYTES,
  readSavedFile,
} from "../../../record/saved-files.js";
import { readTime } from "../../../record/time.js";
import type { Problem } from "../../../rules/problems.js";
import type { Result } from "../../../rules/result.js";
import { fail, ok } from "../../../rules/result.js";
import { isObject, isWholeIn, notAnObject, parseList, quote } from "../../../rules/unchecked.js";
import { type Rename, renameSchema } from "../players/renames.js";
import type { FinishedGame, GameFault } from "../storage/history/game.js";
import { checkFinishedGame } from "../storage/history/game.js";

const VERSION = 1;

/** What a history holds besides its games. */
export interface Extras {
  /** The actions of each finished daily box, by day. */
  daily: Record<string, unknown>;
  bestScores: Record<string, number>;
  /** When each puzzle was solved. */
  puzzles: Record<string, number>;
  /** Left out if there are none. The games keep the names that they were played under. */
  renames?: readonly Rename[];
}

/** A part of a file that was passed over. Games count from 1. */
export type SkippedPart =
  | { game: number; fault: GameFault }
  | { field: string; found: string }
  | { day: string }
  | { rename: number };

export interface Archive extends Extras {
  games: FinishedGame[];
  skipped: SkippedPart[];
}

/** Why a file cannot be imported. */
export type FileFault =
  Problem | { code: "other-file"; kind: Exclude<FileKind, "game" | "history"> };

/** A line for each game, so that people can read it and compare two files. */
export function writeArchive(games: readonly FinishedGame[], extras: Extras): string {
  const renames = extras.renames?.length ? extras.renames : undefined;
  const head = JSON.stringify({
    format: HISTORY_FORMAT,
    version: VERSION,
    ...extras,
    renames,
  }).slice(0, -1);
  const lines = games.map(({ id, finishedAt, changedAt, record }) =>
    JSON.stringify({
      id,
      finishedAt: new Date(finishedAt),
      changedAt: changedAt && new Date(changedAt),
      record,
    }),
  );
  return `${head},"games":[\n${lines.join(",\n")}\n]}\n`;
}

function readNumbers(field: string, input: object, skipped: SkippedPart[]): Record<string, number> {
  const isSound = (entry: [string, unknown]): entry is [string, number] =>
    isWholeIn(entry[1], 0, Infinity);
  for (const [, value] of Object.entries(input).filter((entry) => !isSound(entry))) {
    skipped.push({ field, found: quote(value) });
  }
  return Object.fromEntries(Object.entries(input).filter(isSound));
}

function readRenames(entries: readonly unknown[], skipped: SkippedPart[]): Rename[] {
  return entries.flatMap((entry, index) => {
    const rename = safeParse(renameSchema, entry);
    if (!rename.success) skipped.push({ rename: index + 1 });
    return rename.success ? rename.output : [];
  });
}

/** One bad game does not keep the others out: see `skipped`. */
function checkArchive(json: Record<string, unknown>): Result<Archive> {
  const { version, daily = {}, bestScores = {}, puzzles = {}, renames = [] } = json;
  if (!isWholeIn(version, 1, Infinity)) {
    return fail({ code: "bad-choice", field: "version", found: quote(version), choices: ["1"] });
  }
  if (version > VERSION) return fail({ code: "newer-version", version });
  const entries = parseList('"games"', json.games);
  if (!entries.ok) return entries;
  if (!isObject(daily)) return notAnObject('"daily"', daily);
  if (!isObject(bestScores)) return notAnObject('"bestScores"', bestScores);
  if (!isObject(puzzles)) return notAnObject('"puzzles"', puzzles);

  const renameList = parseList('"renames"', renames);
  if (!renameList.ok) return renameList;

  const skipped: SkippedPart[] = [];
  const games = entries.value.flatMap((entry, index) => {
    const fields = isObject(entry) ? entry : {};
    const [finishedAt, changedAt] = [fields.finishedAt, fields.changedAt].map((time) =>
      readTime(time),
    );
    const game = checkFinishedGame({ ...fields, finishedAt, changedAt });
    if (!game.ok) skipped.push({ game: index + 1, fault: game.error });
    return game.ok ? game.value : [];
  });
  return ok({
    games,
    daily,
    bestScores: readNumbers("bestScores", bestScores, skipped),
    puzzles: readNumbers("puzzles", puzzles, skipped),
    renames: readRenames(renameList.value, skipped),
    skipped,
  });
}

/** Reads any file that the game exports: a whole history or one game. */
export function readExportedFile(
  file: Uint8Array,
): Result<{ archive: Archive } | { record: GameRecord }, FileFault> {
  const { kind, json } = readSavedFile(file, MAX_HISTORY_BYTES);
  if (kind !== "game" && kind !== "history") {
    return kind !== "unknown" || json.ok
      ? { ok: false, error: { code: "other-file", kind } }
      : json;
  }
  if (!json.ok) return json;
  if (kind === "game") {
    const record = checkRecord(json.value);
    return record.ok ? ok({ record: record.value }) : record;
  }
  const archive = checkArchive(json.value as Record<string, unknown>);
  return archive.ok ? ok({ archive: archive.value }) : archive;
}
