// A group as rows for a spreadsheet.
import { spreadsheetTime } from "../../record/csv.js";
import { tallyTries } from "../../record/tries.js";
import { presetOf, rulesKey } from "../../rules/presets.js";
import type { Rules } from "../../rules/settings.js";
import { triesOf } from "../challenge.js";
import { personOf } from "../roster.js";
import { type Group, gameOf } from "../state.js";
import { errorCells, rulesOf } from "../summary.js";
import { seatViews } from "./results.js";

export interface Spreadsheet {
  readonly columns: readonly string[];
  /** How many results or challenges there are. Each has rows of its own. */
  count(group: Group): number;
  rows(group: Group, index: number): unknown[][];
}

const nameOf = (rules: Rules): string => presetOf(rules) ?? rulesKey(rules);

/** A row for each player of each result that counts. */
export const RESULTS_SHEET: Spreadsheet = {
  columns: [
    ...["result", "played_utc", "rules", "players", "seat", "name", "computer", "won", "total"],
    ...["standing", "turns", "best_turn", "boxes_shut", "decisions", "error_cost", "error_unit"],
    "error_exact",
  ],
  count: ({ results }) => results.length,
  rows(group, index) {
    const game = gameOf(group.results[index]);
    if (!game) return [];
    const { finishedAt, seats } = game;
    const head = [index + 1, spreadsheetTime(finishedAt), nameOf(rulesOf(game)), seats.length];
    return seatViews(group, game).map(({ name, bot, won, total, standing }, seat) => {
      const { turns, best, boxesShut } = seats[seat];
      const player = [seat + 1, name, bot, seats.length > 1 ? won : null, total, standing];
      return [...head, ...player, turns, best, boxesShut, ...errorCells(game, seats[seat])];
    });
  },
};

/** A row for each try. */
export const CHALLENGES_SHEET: Spreadsheet = {
  columns: [
    ...["challenge", "set_utc", "rules", "best_play", "name", "finished", "score"],
    ...["rolls", "right_first_time", "tricky_totals"],
  ],
  count: ({ challenges }) => challenges.length,
  rows(group, index) {
    const challenge = group.challenges[index];
    const { id, setAt, rules, best } = challenge;
    const head = [id, spreadsheetTime(Date.parse(setAt)), nameOf(rules), best];
    return [...triesOf(group, challenge)].map(([person, { game, actions }]) => {
      const { rolls, rightFirstTime, tricky } = tallyTries(actions);
      const sums = [rolls, rightFirstTime, tricky.map(({ total }) => total).join(" ")];
      const score = game.outcome && game.totals[0];
      const own = [personOf(group, person).name, game.outcome !== null, score];
      return [...head, ...own, ...(group.isClass ? sums : sums.map(() => null))];
    });
  },
};
