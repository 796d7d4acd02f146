import { errorCells, type Summary } from "../../../group/summary.js";
import { rulesOf } from "../../../ledger/summary.js";
import { csvLines, csvTitles, spreadsheetTime } from "../../../record/csv.js";
import { presetOf } from "../../../rules/presets.js";

const COLUMNS = [
  "game",
  "finished_utc",
  "rules",
  "players",
  "seat",
  "name",
  "computer",
  "won",
  "total",
  "chips",
  "turns",
  "best_turn",
  "boxes_shut",
  "decisions",
  "error_cost",
  "error_unit",
  "error_exact",
  "rounds_won_or_points",
];

function rowsOf(game: Summary): unknown[][] {
  const { id, finishedAt, seats } = game;
  const finished = spreadsheetTime(finishedAt);
  return seats.map((seat, index) => [
    ...[
      id,
      finished,
      presetOf(rulesOf(game)) ?? game.rulesKey,
      seats.length,
      index + 1,
      seat.name,
      seat.bot,
    ],
    seats.length > 1 ? seat.won : null,
    ...[seat.turns > 0 ? seat.total : null, seat.chips, seat.turns, seat.best, seat.boxesShut],
    ...errorCells(game, seat),
    seat.earned,
  ]);
}

/** A row for each player of each game. No text in it can run as a spreadsheet's formula. */
export function writeCsv(games: readonly Summary[]): string {
  return csvTitles(COLUMNS) + csvLines(games.flatMap(rowsOf));
}
