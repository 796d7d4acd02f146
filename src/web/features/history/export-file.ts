import type { GameResult, Ledger } from "../../../ledger/ledger.js";
import { RESULT_COLUMNS, resultRows } from "../../../ledger/spreadsheet.js";
import { csvLines, csvTitles } from "../../../record/csv.js";
import type { KeptGame } from "../../device/ledger/kept-games.js";
import { download } from "../../device/share/download.js";
import { bestScores } from "../../device/storage/best-scores.js";
import { finishedTries } from "../../device/storage/daily-tries.js";
import { solved } from "../../device/storage/solved-puzzles.js";
import { inWorker } from "../../device/worker/client.js";
import { lastExport } from "./last-export.js";

export async function exportAll(): Promise<void> {
  const extras = {
    daily: finishedTries(),
    bestScores: bestScores.peek(),
    puzzles: solved.peek(),
  };
  download("shut-the-box-history.json", await inWorker("exportHistory", extras));
  lastExport.update(() => Date.now());
}

/** A row for each player of each game, oldest first. */
export function exportCsv(ledger: Ledger, games: readonly KeptGame[]): void {
  const columns = RESULT_COLUMNS.history;
  const rows = games
    .toReversed()
    .flatMap(({ id }) => resultRows(ledger, ledger.resultsById.get(id) as GameResult, columns));
  download("shut-the-box-history.csv", csvTitles(columns) + csvLines(rows), "text/csv");
}
