import type { Summary } from "../../../group/summary.js";
import { download } from "../../device/share/download.js";
import { bestScores } from "../../device/storage/best-scores.js";
import { finishedTries } from "../../device/storage/daily-tries.js";
import { readGames } from "../../device/storage/history/database.js";
import { renamedSummaries, renames } from "../../device/storage/renames.js";
import { solved } from "../../device/storage/solved-puzzles.js";
import { inWorker } from "../../device/worker/client.js";
import { writeCsv } from "./csv.js";
import { lastExport } from "./last-export.js";

export async function exportAll(): Promise<void> {
  const extras = {
    daily: finishedTries(),
    bestScores: bestScores.peek(),
    puzzles: solved.peek(),
    renames: renames.peek(),
  };
  download("shut-the-box-history.json", await inWorker("exportHistory", extras));
  lastExport.update(() => Date.now());
}

export function exportCsv(games: Summary[]): void {
  download("shut-the-box-history.csv", writeCsv(renamedSummaries(games).toReversed()), "text/csv");
}

export async function exportUnreadable(ids: string[]): Promise<void> {
  const text = JSON.stringify(Object.fromEntries(await readGames(ids)), null, 2);
  download("shut-the-box-unreadable-games.json", text);
}
