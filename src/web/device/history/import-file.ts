import type { GameRecord } from "../../../record/record.js";
import { say } from "../../../text/say.js";
import { clearFailure, notifyFailure } from "../notices.js";
import { bestScores } from "../storage/best-scores.js";
import { addTries } from "../storage/daily-tries.js";
import { addRenames } from "../storage/renames.js";
import { solved } from "../storage/solved-puzzles.js";
import type { Stored } from "../storage/stored.js";
import { startWorker } from "../worker/start.js";
import { sayFault, sayImported } from "./import-report.js";
import type { Imported, SingleGameUse } from "./tasks.js";

type Figures = Record<string, number>;

/** Takes in the figures that are new or that `choose` prefers, and counts them. */
function merge(store: Stored<Figures>, incoming: Figures, choose: typeof Math.min): number {
  let better: [string, number][] = [];
  store.update((own) => {
    better = Object.entries(incoming).filter(
      ([key, figure]) => !Object.hasOwn(own, key) || choose(figure, own[key]) !== own[key],
    );
    return better.length > 0 ? { ...own, ...Object.fromEntries(better) } : own;
  });
  return better.length;
}

/** Adds what the worker cannot reach, since it has no `localStorage`, and sums up the import. */
function finishImport({ added, corrected, known, skipped, daily, ...extras }: Imported): string {
  const tries = addTries(daily);
  const scores = merge(bestScores, extras.bestScores, Math.min);
  const puzzles = merge(solved, extras.puzzles, Math.max);
  const counts = { games: added, corrected, known, tries: tries.added, scores, puzzles };
  return sayImported({ ...counts, renames: addRenames(extras.renames ?? []) }, [
    ...skipped,
    ...tries.unreadable.map((day) => ({ day })),
  ]);
}

/**
 * What every Import does. It gives a single game to open, or a report of what joined the history,
 * or null after saying what is wrong.
 */
export async function importFile(
  file: Blob,
  use: SingleGameUse,
): Promise<{ record: GameRecord } | { report: string } | null> {
  const failure = say("problem.inFile");
  // A large file takes time and memory, so it has its own worker, which ends with it.
  const done = new AbortController();
  try {
    const result = await startWorker(done.signal)("importExported", file, use);
    if (result.ok) {
      clearFailure(failure);
      return "record" in result.value ? result.value : { report: finishImport(result.value) };
    }
    notifyFailure(failure, sayFault(result.error));
  } catch (error) {
    const isFull = (error as Error).name === "QuotaExceededError";
    notifyFailure(failure, isFull ? say("import.storageFull") : error);
  } finally {
    done.abort();
  }
  return null;
}
