import { checkRecord } from "../../../record/record.js";
import { finishedGames } from "../storage/finished-games.js";
import type { FinishedGame } from "../storage/history/game.js";
import { withPresentNames } from "../storage/renames.js";
import { type Exercise, isDue } from "../storage/solved-puzzles.js";
import { inOwnWorker, type RunTask } from "../worker/start.js";

/** How many are offered at a time. Older errors come up once these are solved. */
export const ENOUGH_ERRORS = 20;

async function errorsIn(
  games: readonly FinishedGame[],
  enough: number,
  run: RunTask,
): Promise<Exercise[]> {
  const due = new Map<string, Exercise>();
  for (const game of games) {
    if (due.size >= enough) break;
    const record = checkRecord(game.record);
    if (!record.ok) continue;
    const { players, ownSeat } = withPresentNames(record.value, game.finishedAt);
    // The other people of an online match sat at other devices.
    const people = players.flatMap(({ bot }, seat) =>
      bot || (ownSeat ?? seat) !== seat ? [] : seat,
    );
    for (const error of await run("pastErrors", record.value, people)) {
      // A set puzzle may ask the same question, and starting those again must not revive this.
      const puzzle = { ...error, key: `own,${error.key}` };
      const exercise = { puzzle, since: game.finishedAt, names: players.map(({ name }) => name) };
      if (isDue(exercise) && !due.has(puzzle.key)) due.set(puzzle.key, exercise);
    }
  }
  return [...due.values()];
}

/** The unsolved errors that people at this device made in these games, until there are enough. */
export async function dueErrorsIn(
  games: readonly FinishedGame[],
  enough: number,
  unwanted: AbortSignal,
): Promise<Exercise[]> {
  return games.length > 0 ? inOwnWorker(unwanted, (run) => errorsIn(games, enough, run)) : [];
}

/** The next few unsolved errors, from the latest game back. */
export async function dueErrors(unwanted: AbortSignal): Promise<Exercise[]> {
  const games = (await finishedGames()).sort((a, b) => b.finishedAt - a.finishedAt);
  return dueErrorsIn(games, ENOUGH_ERRORS, unwanted);
}
