import { checkRecord } from "../../../record/record.js";
import { finishedGames } from "../../services/storage/finished-games.js";
import type { FinishedGame } from "../../services/storage/history/game.js";
import { type Exercise, isDue } from "../../services/storage/solved-puzzles.js";
import { type RunTask, startWorker } from "../../services/worker/start.js";

/** One sitting's worth. Older errors come up once these are solved. */
export const ENOUGH_ERRORS = 20;

async function errorsIn(games: readonly FinishedGame[], run: RunTask): Promise<Exercise[]> {
  const due = new Map<string, Exercise>();
  for (const game of games) {
    if (due.size >= ENOUGH_ERRORS) break;
    const record = checkRecord(game.record);
    if (!record.ok) continue;
    const { players, ownSeat } = record.value;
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

/** The unsolved errors of the people who played on this device, from the latest game back. */
export async function dueErrors(unwanted: AbortSignal): Promise<Exercise[]> {
  const games = (await finishedGames()).sort((a, b) => b.finishedAt - a.finishedAt);
  if (games.length === 0 || unwanted.aborted) return [];
  // A large match takes long to judge, so this has its own worker, and keeps no hint waiting.
  const done = new AbortController();
  unwanted.addEventListener("abort", () => done.abort());
  return errorsIn(games, startWorker(done.signal)).finally(() => done.abort());
}
