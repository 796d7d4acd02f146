import Papa from "papaparse";
import type { Summary } from "../storage/history/summary.js";
import { rulesNameOf } from "./summary-rules.js";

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
];

/** Papa Parse's own pattern misses a formula after spaces, over two lines or in full-width signs. */
const FORMULA = /^(\s*[=+\-@＝＋－＠]|[\t\r\n])/;

/** Without it, Excel misreads names outside ASCII. */
const BYTE_ORDER_MARK = "\uFEFF";

function rowsOf(game: Summary): unknown[][] {
  const { id, finishedAt, seats, unit, exact } = game;
  const finished = new Date(finishedAt).toISOString().slice(0, 19).replace("T", " ");
  return seats.map((seat, index) => [
    ...[id, finished, rulesNameOf(game), seats.length, index + 1, seat.name, seat.bot],
    seats.length > 1 ? seat.won : null,
    ...[seat.turns > 0 ? seat.total : null, seat.chips, seat.turns, seat.best, seat.boxesShut],
    ...(unit ? [seat.decisions, Number(seat.cost.toFixed(6)), unit, exact] : []),
  ]);
}

/** A row for each player of each game. No text in it can run as a spreadsheet's formula. */
export function writeCsv(games: readonly Summary[]): string {
  const table = { fields: COLUMNS, data: games.flatMap(rowsOf) };
  const quotes = (value: unknown): boolean => typeof value === "string";
  return `${BYTE_ORDER_MARK}${Papa.unparse(table, { escapeFormulae: FORMULA, quotes })}\r\n`;
}
