// Results as rows for a spreadsheet: one for each player of each game that counts.
import { spreadsheetTime } from "../record/csv.js";
import { formatOf } from "../rules/formats/index.js";
import { presetOf, rulesKey } from "../rules/presets.js";
import type { Rules } from "../rules/settings.js";
import { type GameResult, gameOf, type Ledger } from "./ledger.js";
import { rulesOf } from "./summary.js";
import { seatViews } from "./views.js";

const WHO = ["rules", "players", "seat", "name", "computer", "won", "total"] as const;
const TURNS = ["turns", "best_turn", "boxes_shut"] as const;
const ERRORS = ["decisions", "error_cost", "error_unit", "error_exact"] as const;

export const RESULT_COLUMNS = {
  history: ["game", "finished_utc", ...WHO, "chips", ...TURNS, ...ERRORS, "rounds_won_or_points"],
  group: ["result", "played_utc", ...WHO, "standing", ...TURNS, ...ERRORS],
} as const;

type Column = (typeof RESULT_COLUMNS)[keyof typeof RESULT_COLUMNS][number];

export function rulesCell(rules: Rules): string {
  return presetOf(rules) ?? rulesKey(rules);
}

export function resultRows(
  ledger: Ledger,
  result: GameResult,
  columns: readonly Column[],
): unknown[][] {
  const game = gameOf(result);
  if (!game) return [];
  const [time, rules] = [spreadsheetTime(game.finishedAt), rulesOf(game)];
  const [preset, { unit }] = [rulesCell(rules), formatOf(rules).standing];
  return seatViews({ ledger, isOrganiser: true }, game).map(({ name }, index) => {
    const seat = game.seats[index];
    const cells: Record<Column, unknown> = {
      game: result.id,
      result: result.number,
      finished_utc: time,
      played_utc: time,
      rules: preset,
      players: game.seats.length,
      seat: index + 1,
      name,
      computer: seat.bot,
      won: game.seats.length > 1 ? seat.won : null,
      total: seat.total,
      standing: seat.standing,
      chips: unit === "chips" ? seat.standing : null,
      rounds_won_or_points: unit === "wins" || unit === "points" ? seat.standing : null,
      turns: seat.turns,
      best_turn: seat.best,
      boxes_shut: seat.boxesShut,
      decisions: game.unit && seat.decisions,
      error_cost: game.unit && Number(seat.cost.toFixed(6)),
      error_unit: game.unit,
      error_exact: game.unit && game.exact,
    };
    return columns.map((column) => cells[column]);
  });
}
