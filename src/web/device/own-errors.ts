import { type KeptGame, readKeptGames, withRecords } from "./ledger/kept-games.js";
import { type Exercise, isDue } from "./storage/solved-puzzles.js";
import { inOwnWorker, type RunTask } from "./worker/client.js";

/** How many are offered at a time. Older errors come up once these are solved. */
export const ENOUGH_ERRORS = 20;

async function errorsIn(
  games: readonly KeptGame[],
  enough: number,
  run: RunTask,
): Promise<Exercise[]> {
  const due = new Map<string, Exercise>();
  for (const kept of games) {
    if (due.size >= enough) break;
    const [found] = await withRecords([kept]);
    if (!found) continue;
    const { record, game, finishedAt } = found;
    // The other people of an online match sat at other devices.
    const people = record.players.flatMap(({ bot }, seat) =>
      bot || (game.ownSeat ?? seat) !== seat ? [] : seat,
    );
    for (const error of await run("pastErrors", record, people)) {
      // A set puzzle may ask the same question, and starting those again must not revive this.
      const puzzle = { ...error, key: `own,${error.key}` };
      const exercise = { puzzle, since: finishedAt, names: record.players.map(({ name }) => name) };
      if (isDue(exercise) && !due.has(puzzle.key)) due.set(puzzle.key, exercise);
    }
  }
  return [...due.values()];
}

/** The unsolved errors that people at this device made in these games, until there are enough. */
export async function dueErrorsIn(
  games: readonly KeptGame[],
  enough: number,
  unwanted: AbortSignal,
): Promise<Exercise[]> {
  const played = games.filter(({ game }) => game.hasDice);
  return played.length > 0 ? inOwnWorker(unwanted, (run) => errorsIn(played, enough, run)) : [];
}

/** The next few unsolved errors, from the latest game back. */
export async function dueErrors(unwanted: AbortSignal): Promise<Exercise[]> {
  return dueErrorsIn(await readKeptGames(), ENOUGH_ERRORS, unwanted);
}
