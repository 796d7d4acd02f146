// A group as rows for a spreadsheet.

import { personOf } from "../../ledger/people.js";
import { RESULT_COLUMNS, resultRows, rulesCell } from "../../ledger/spreadsheet.js";
import type { Steps } from "../../ledger/steps.js";
import { spreadsheetTime } from "../../record/csv.js";
import { tallyTries } from "../../record/tries.js";
import { factText } from "../../rules/levels.js";
import { allTries, playing } from "../challenge.js";
import type { Group } from "../state.js";

export interface Spreadsheet {
  readonly columns: readonly string[];
  /** How many results or challenges there are. Each has rows of its own. */
  count(group: Group): number;
  rows(group: Group, index: number): Steps<unknown[][]>;
}

export const RESULTS_SHEET: Spreadsheet = {
  columns: RESULT_COLUMNS.group,
  count: ({ results }) => results.length,
  *rows(group, index) {
    yield;
    return resultRows(group, group.results[index], RESULT_COLUMNS.group);
  },
};

/** A row for each try. */
export const CHALLENGES_SHEET: Spreadsheet = {
  columns: [
    ...["challenge", "set_utc", "rules", "best_play", "name", "finished", "score"],
    ...["rolls", "right_first_time", "tricky_totals", "missed_facts"],
  ],
  count: ({ challenges }) => challenges.length,
  *rows(group, index) {
    const challenge = group.challenges[index];
    yield* playing([challenge]);
    const { id, setAt, rules, best } = challenge;
    const set = [id, spreadsheetTime(Date.parse(setAt))];
    return allTries(group, challenge).map(([person, { game, actions }]) => {
      // Best play's score says nothing of a try at another level.
      const played = rulesCell(game.rules);
      const head = [...set, played, played === rulesCell(rules) ? best : null];
      const { rolls, rightFirstTime, tricky, facts } = tallyTries(actions);
      const totals = tricky.map(({ total }) => total).join(" ");
      const sums = [rolls, rightFirstTime, totals, facts.map(factText).join(", ")];
      const score = game.outcome && game.totals[0];
      const own = [personOf(group, person).name, game.outcome !== null, score];
      return [...head, ...own, ...(group.isClass ? sums : sums.map(() => null))];
    });
  },
};
