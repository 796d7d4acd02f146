// History's long job. It runs in a worker, which reads and writes the database itself.
import { judgeGames } from "../../../ledger/judge.js";
import { keptGames, withRecords } from "./kept-games.js";
import { history } from "./stored-history.js";

const BATCH = 500;

/** Work is saved this often, so that little is lost when the screen closes. */
const BATCH_MS = 400;

/** Judges as many games as there is time for, newest first, and tells how many still wait. */
export async function judgeHistory(): Promise<number> {
  const ledger = await history.read();
  const waiting = keptGames(ledger).filter(({ game }) => ledger.unjudged.has(game.position));
  const games = await withRecords(waiting.slice(0, BATCH));
  const until = performance.now() + BATCH_MS;
  const judged = judgeGames(
    games.map(({ game, record }) => ({ position: game.position, record })),
    () => performance.now() < until,
  );
  if (games.length > 0) await history.change(({ addJudgements }) => addJudgements(judged));
  return waiting.length - judged.games.length;
}
