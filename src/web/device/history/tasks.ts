// The history's long jobs. They run in a worker, which reads and writes the database itself.

import { reviewGame } from "../../../coach/review.js";
import { summarise } from "../../../group/summary.js";
import { digestOf } from "../../../record/digest.js";
import type { GameRecord } from "../../../record/record.js";
import { replayRecord } from "../../../record/record.js";
import { MAX_HISTORY_BYTES } from "../../../record/saved-files.js";
import type { Result } from "../../../rules/result.js";
import { assertOk, fail, ok } from "../../../rules/result.js";
import { isObject } from "../../../rules/unchecked.js";
import {
  changeHistory,
  readGames,
  readIds,
  readSummaries,
  summariseStored,
} from "../storage/history/database.js";
import { type FinishedGame, fingerprint, isCurrent, readStored } from "../storage/history/game.js";
import { addNewGames } from "../storage/history/new-games.js";
import { idOf, type SummaryOrId } from "../storage/history/shelves.js";
import type { Archive, FileFault, SkippedPart } from "./archive.js";
import { type Extras, readExportedFile, writeArchive } from "./archive.js";

/** Work is saved this often, so that little is lost when the screen closes. */
const BATCH_MS = 400;

export interface Imported extends Extras {
  added: number;
  corrected: number;
  known: number;
  skipped: SkippedPart[];
}

/** Makes the summaries match the games again, after damage or a change of their format. */
export async function mendSummaries(): Promise<void> {
  const described = new Set((await readSummaries()).map(idOf));
  const missing = (await readIds()).filter((id) => typeof id === "string" && !described.delete(id));
  const doubtful = [...missing, ...described];
  await changeHistory(async (changes) => {
    const stored = await Promise.all(doubtful.map(changes.get));
    doubtful.forEach((id, index) => {
      if (stored[index] === undefined) changes.remove(id);
      else changes.putSummary(summariseStored([id, stored[index]]));
    });
  });
}

/** Reviews the first of these games, as many as there is time for, and gives their number. */
export async function judgeGames(ids: readonly string[]): Promise<number> {
  const judged: { summary: SummaryOrId; stored: unknown }[] = [];
  const start = performance.now();
  for (const [id, stored] of await readGames(ids)) {
    const game = readStored(id, stored);
    judged.push({ summary: game ? summarise(game, reviewGame(game.record, "win")) : id, stored });
    if (performance.now() - start > BATCH_MS) break;
  }
  const versionOf = (stored: unknown): unknown =>
    isCurrent(stored) && (stored.changedAt ?? stored.finishedAt);
  await changeHistory(async (changes) => {
    // A game may have been deleted or corrected meanwhile.
    const latest = await Promise.all(judged.map(({ summary }) => changes.get(idOf(summary))));
    judged.forEach(({ summary, stored }, index) => {
      if (latest[index] === undefined) changes.remove(idOf(summary));
      else if (versionOf(latest[index]) === versionOf(stored)) changes.putSummary(summary);
    });
  });
  return judged.length;
}

export async function exportHistory(extras: Extras): Promise<string> {
  const games = (await readGames()).flatMap(([id, stored]) => readStored(id, stored) ?? []);
  games.sort((a, b) => a.finishedAt - b.finishedAt);
  return writeArchive(games, extras);
}

/** What to do with a file that holds one finished game. */
export type SingleGameUse = "open" | "keep";

/** A game's own file has no id or date. If the history holds the game already, it is that one. */
async function archiveOfOne(record: GameRecord): Promise<Archive> {
  const print = fingerprint(record);
  const [id = `file-${digestOf(print).slice(0, 16)}`] =
    (await readGames()).find(
      ([, stored]) =>
        isCurrent(stored) && isObject(stored.record) && fingerprint(stored.record) === print,
    ) ?? [];
  const game: FinishedGame = { version: 1, id, finishedAt: Date.now(), record };
  return { games: [game], daily: {}, bestScores: {}, puzzles: {}, skipped: [] };
}

/** Adds a file's new games to the history, all or none, or else gives its one game to be opened. */
export async function importExported(
  file: Blob,
  use: SingleGameUse,
): Promise<Result<Imported | { record: GameRecord }, FileFault>> {
  if (file.size > MAX_HISTORY_BYTES)
    return fail({ code: "too-large", maxBytes: MAX_HISTORY_BYTES });
  const read = readExportedFile(new Uint8Array(await file.arrayBuffer()));
  if (!read.ok) return read;
  const held = read.value;
  if ("record" in held && (use === "open" || !assertOk(replayRecord(held.record)).outcome)) {
    return ok(held);
  }
  const { games, ...rest } = "record" in held ? await archiveOfOne(held.record) : held.archive;
  const counts = await changeHistory((changes) => addNewGames(changes, games));
  return ok({ ...rest, ...counts, known: games.length - counts.added - counts.corrected });
}
