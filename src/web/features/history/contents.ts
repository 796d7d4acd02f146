import { signal } from "@preact/signals";
import type { Summary } from "../../../group/summary.js";
import { say } from "../../../text/say.js";
import { clearFailure, notifyFailure } from "../../device/notices.js";
import { countGames, readSummaries, watchHistory } from "../../device/storage/history/database.js";
import { askToPersist } from "../../device/storage/persistence.js";
import { type RunTask, startWorker } from "../../device/worker/start.js";

export interface Contents {
  /** Newest first. */
  games: Summary[];
  /** The ids of stored games that cannot be read. */
  unreadable: string[];
  /** In the order of their shelves, so that a batch of them rewrites few. */
  unjudged: string[];
}

const BATCH = 500;

/** What the history holds. Null while it loads, and an error if it cannot be opened. */
export const contents = signal<Contents | Error | null>(null);

/** How many games still wait for their review. */
export const backlog = signal(0);

/** Whether summaries are being made again, so that some games may not be on show yet. */
export const mending = signal(false);

/** The latest refresh, which alone may go on. */
let latest = new AbortController();

async function readContents(): Promise<Contents> {
  const summaries = await readSummaries();
  const games = summaries.filter((summary) => typeof summary !== "string");
  const unjudged = games.filter(({ unit }) => unit === null).map(({ id }) => id);
  const unreadable = summaries.filter((summary) => typeof summary === "string");
  return { games: games.sort((a, b) => b.finishedAt - a.finishedAt), unreadable, unjudged };
}

function stopCatchingUp(): void {
  latest.abort();
  mending.value = false;
  backlog.value = 0;
}

/** Shows what is stored, then mends and judges whatever needs it in the background. */
export async function refresh(): Promise<void> {
  stopCatchingUp();
  latest = new AbortController();
  const unwanted = latest.signal;
  let worker: RunTask | undefined;
  // A large match takes long to judge, so this has its own worker, and keeps no opponent waiting.
  const run: RunTask = (name, ...args) => {
    unwanted.throwIfAborted();
    worker ??= startWorker(unwanted);
    return worker(name, ...args);
  };
  const show = async (): Promise<Contents> => {
    const read = await readContents();
    if (!unwanted.aborted) contents.value = read;
    return read;
  };

  let shown: Contents | undefined;
  try {
    const [read, count] = await Promise.all([readContents(), countGames()]);
    unwanted.throwIfAborted();
    mending.value = count !== read.games.length + read.unreadable.length;
    contents.value = shown = read;
    if (count > 0) askToPersist();
    if (mending.value) {
      await run("mendSummaries");
      shown = await show();
      mending.value = false;
    }
    const { unjudged } = shown;
    for (let done = 0; done < unjudged.length; ) {
      const judging = run("judgeGames", unjudged.slice(done, done + BATCH));
      backlog.value = unjudged.length - done;
      done += await judging;
    }
    if (unjudged.length > 0) await show();
    clearFailure(say("history.refreshFailed"));
  } catch (error) {
    if (unwanted.aborted) return;
    if (shown) notifyFailure(say("history.refreshFailed"), error);
    else contents.value = error as Error;
  }
  if (!unwanted.aborted) stopCatchingUp();
}

/** Keeps `contents` up to date, until the function that it gives is called. */
export function openHistory(): () => void {
  const stopWatching = watchHistory(refresh);
  refresh();
  return () => {
    stopWatching();
    stopCatchingUp();
    contents.value = null;
  };
}
