import { checkRecord } from "../../rules/record.js";
import { finishedGames } from "../storage/finished-games.js";
import { inWorker } from "../worker/client.js";
import { type Exercise, isDue } from "./solved.js";

/** One sitting's worth. Older errors come up once these are solved. */
export const ENOUGH_ERRORS = 20;

/** The unsolved errors of the people who played on this device, from the latest game back. */
export async function dueErrors(abandoned: AbortSignal): Promise<Exercise[]> {
  const games = (await finishedGames()).sort((a, b) => b.finishedAt - a.finishedAt);
  const due = new Map<string, Exercise>();
  for (const game of games) {
    if (due.size >= ENOUGH_ERRORS || abandoned.aborted) break;
    const record = checkRecord(game.record);
    if (!record.ok) continue;
    const { players, ownSeat } = record.value;
    // The other people of an online match sat at other devices.
    const people = players.flatMap(({ bot }, seat) =>
      bot || (ownSeat ?? seat) !== seat ? [] : seat,
    );
    for (const puzzle of await inWorker("pastErrors", record.value, people)) {
      const exercise = { puzzle, since: game.finishedAt, names: players.map(({ name }) => name) };
      if (isDue(exercise) && !due.has(puzzle.key)) due.set(puzzle.key, exercise);
    }
  }
  return [...due.values()];
}
