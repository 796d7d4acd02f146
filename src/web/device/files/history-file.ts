// Writes the file that holds a whole history, and reads any file that Import is given.

import * as v from "valibot";
import { whole } from "../../../ledger/changes.js";
import type { Arrival, Arrivals } from "../../../ledger/files.js";
import { checkGame, isFinished } from "../../../ledger/summary.js";
import { YOU } from "../../../record/default-names.js";
import { playersIn } from "../../../record/named-players.js";
import type { GameRecord } from "../../../record/record.js";
import {
  type FileKind,
  HISTORY_FORMAT,
  MAX_HISTORY_BYTES,
  readSavedFile,
} from "../../../record/saved-files.js";
import { readTime } from "../../../record/time.js";
import type { Problem } from "../../../rules/problems.js";
import { fail, ok, type Result } from "../../../rules/result.js";
import { isObject, isWholeIn, notAnObject, parseList, quote } from "../../../rules/unchecked.js";
import type { Rename } from "../storage/migrations/old-games.js";
import { renamerOf, renameSchema, seatOldGames } from "../storage/migrations/old-games.js";

const VERSION = 1;

/** The last moment whose year has four digits, as an export writes it. */
const LATEST = Date.UTC(10_000, 0) - 1;

/** What a history holds besides its ledger. */
export interface Extras {
  /** The actions of each finished daily box, by day. */
  daily: Record<string, unknown>;
  bestScores: Record<string, number>;
  /** When each puzzle was solved. */
  puzzles: Record<string, number>;
  /** The name of whoever plays as "You" on that device. */
  ownName?: string;
}

export type GameFault = Problem | { code: "no-id" | "bad-time" | "unfinished" };

/** A part of a file that was passed over. Games count from 1. */
export type SkippedPart =
  | { game: number; fault: GameFault }
  | { field: string; found: string }
  | { day: string }
  | { rename: number };

export interface HistoryFile extends Arrivals {
  readonly extras: Extras;
  readonly skipped: readonly SkippedPart[];
}

/** A line for each game, so that people can read it and compare two files. */
export function writeHistoryFile({ people, games }: Arrivals, extras: Extras): string {
  const head = JSON.stringify({ format: HISTORY_FORMAT, version: VERSION, ...extras, people });
  const lines = games.map(({ id, finishedAt, changedAt, people, ownSeat, record }) =>
    JSON.stringify({
      id,
      finishedAt: new Date(finishedAt),
      changedAt: changedAt && new Date(changedAt),
      people,
      ownSeat,
      record,
    }),
  );
  return `${head.slice(0, -1)},"games":[\n${lines.join(",\n")}\n]}\n`;
}

/** A game whose `people` are yet to be checked. */
type Unseated = Omit<Arrival, "people"> & { people?: unknown };

/** For games that have only names, as before the ledger. */
function seatedByName(games: readonly Unseated[], renames: readonly Rename[]): Arrivals {
  const old = seatOldGames(
    games.map(({ id = "", finishedAt, record }) => ({ id, finishedAt, record })),
    renames,
  );
  return {
    people: old.names.map((name, index) => ({ id: index + 1, name })),
    games: old.games.map(({ record, people, ownSeat }, index) => {
      const game = games[index];
      return { ...game, record, people, ownSeat: game.ownSeat ?? ownSeat };
    }),
  };
}

const peopleSchema = v.array(v.object({ id: v.pipe(whole, v.minValue(1)), name: v.string() }));

/** Null unless the ids agree with every name, as they may not after an edit or a join of two files. */
function seatedById(games: readonly Unseated[], people: unknown): Arrivals | null {
  if (!v.is(peopleSchema, people)) return null;
  const names = new Map(people.map(({ id, name }) => [id, name]));
  function isSeated(game: Unseated): game is Arrival {
    const [ids, players] = [game.people, playersIn(game.record)];
    if (!Array.isArray(ids) || ids.length !== players.length) return false;
    return players.every(({ name, bot }, at) =>
      bot ? ids[at] === null : names.get(ids[at]) === name,
    );
  }
  const unique = Array.from(names, ([id, name]) => ({ id, name }));
  return games.every(isSeated) ? { people: unique, games } : null;
}

function checkEntry(entry: unknown): Result<Unseated, GameFault> {
  const fields = isObject(entry) ? entry : {};
  const { id, people, ownSeat } = fields;
  const [finishedAt, changedAt] = [readTime(fields.finishedAt), readTime(fields.changedAt)];
  if (typeof id !== "string" || id === "") return { ok: false, error: { code: "no-id" } };
  if (!isWholeIn(finishedAt, 0, LATEST)) return { ok: false, error: { code: "bad-time" } };
  const checked = checkGame(fields.record);
  if (!checked.ok) return checked;
  const record = checked.value;
  if (!isFinished(record)) return { ok: false, error: { code: "unfinished" } };
  return ok({
    id,
    finishedAt,
    changedAt: isWholeIn(changedAt, 0, LATEST) && changedAt !== finishedAt ? changedAt : undefined,
    record,
    people,
    ownSeat: isWholeIn(ownSeat, 0, record.players.length - 1) ? ownSeat : undefined,
  });
}

function readNumbers(field: string, input: object, skipped: SkippedPart[]): Record<string, number> {
  const isSound = (entry: [string, unknown]): entry is [string, number] =>
    isWholeIn(entry[1], 0, Infinity);
  for (const [, value] of Object.entries(input).filter((entry) => !isSound(entry))) {
    skipped.push({ field, found: quote(value) });
  }
  return Object.fromEntries(Object.entries(input).filter(isSound));
}

/** One bad game does not keep the others out: see `skipped`. */
function checkHistoryFile(json: Record<string, unknown>): Result<HistoryFile> {
  const { version, daily = {}, bestScores = {}, puzzles = {}, renames = [], ownName } = json;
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
    const game = checkEntry(entry);
    if (!game.ok) skipped.push({ game: index + 1, fault: game.error });
    return game.ok ? game.value : [];
  });
  const changesOfName = renameList.value.flatMap((entry, index) => {
    const rename = v.safeParse(renameSchema, entry);
    if (!rename.success) skipped.push({ rename: index + 1 });
    return rename.success ? rename.output : [];
  });
  const extras = {
    daily,
    bestScores: readNumbers("bestScores", bestScores, skipped),
    puzzles: readNumbers("puzzles", puzzles, skipped),
    ownName: typeof ownName === "string" ? ownName : renamerOf(changesOfName)(YOU, 0),
  };
  const arrivals = seatedById(games, json.people) ?? seatedByName(games, changesOfName);
  return ok({ ...arrivals, extras, skipped });
}

/** Why a file cannot be imported. */
export type FileFault =
  Problem | { code: "other-file"; kind: Exclude<FileKind, "game" | "history" | "group" | "csv"> };

export type Contents =
  | { kind: "group" }
  | { kind: "spreadsheet" }
  | { kind: "game"; record: GameRecord }
  | { kind: "history"; file: HistoryFile };

/** Whether a file is empty or opens as JSON does, in any encoding of Unicode. */
function mayBeJson(bytes: Uint8Array): boolean {
  const first = bytes.find((byte) => byte > 0x20 && byte < 0x80);
  return first === undefined || String.fromCharCode(first) === "{";
}

/** Reads any JSON that the game exports. A finished game is a history of one if it is to be kept. */
export function readExported(bytes: Uint8Array, keepsGame: boolean): Result<Contents, FileFault> {
  const { kind, json } = readSavedFile(bytes, MAX_HISTORY_BYTES);
  if (kind === "group") return ok({ kind });
  if (kind === "csv" || (kind === "unknown" && !json.ok && !mayBeJson(bytes)))
    return ok({ kind: "spreadsheet" });
  if (kind !== "game" && kind !== "history") {
    const isKnown = kind !== "unknown" || json.ok;
    return isKnown ? { ok: false, error: { code: "other-file", kind } } : json;
  }
  if (!json.ok) return json;
  if (kind === "history") {
    const file = checkHistoryFile(json.value as Record<string, unknown>);
    return file.ok ? ok({ kind, file: file.value }) : file;
  }
  const record = checkGame(json.value);
  if (!record.ok) return record;
  if (!keepsGame || !isFinished(record.value)) return ok({ kind, record: record.value });
  const games = seatedByName([{ finishedAt: Date.now(), record: record.value }], []);
  const extras = { daily: {}, bestScores: {}, puzzles: {} };
  return ok({ kind: "history", file: { ...games, extras, skipped: [] } });
}
