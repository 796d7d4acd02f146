import { signal } from "@preact/signals";
import type { Ledger } from "../../../ledger/ledger.js";
import { say } from "../../../text/say.js";
import { type KeptGame, keptGames } from "../../device/ledger/kept-games.js";
import { history, watch } from "../../device/ledger/stored-history.js";
import { clearFailure, notifyFailure } from "../../device/notices.js";
import { askToPersist } from "../../device/storage/persistence.js";
import { inOwnWorker } from "../../device/worker/client.js";

export interface Contents {
  ledger: Ledger;
  /** Newest first. */
  games: KeptGame[];
  /** The positions of stored entries that cannot be read. */
  unreadable: number[];
}

const SLOW_MS = 1000;

/** What the history holds. Null while it loads, and an error if it cannot be opened. */
export const contents = signal<Contents | Error | null>(null);

/** How many games still wait for their review. */
export const backlog = signal(0);

/** Whether opening takes long, as when the history is migrated or its pages are made again. */
export const isSlow = signal(false);

/** The latest refresh, which alone may go on. */
let latest = new AbortController();

async function show(unwanted: AbortSignal): Promise<Contents> {
  const ledger = await history.read();
  unwanted.throwIfAborted();
  const read = { ledger, games: keptGames(ledger), unreadable: [...history.unreadable] };
  contents.value = read;
  return read;
}

/** A large match takes long to judge, so this has its own worker, and keeps no opponent waiting. */
async function judge({ ledger, games }: Contents, unwanted: AbortSignal): Promise<void> {
  backlog.value = games.filter(({ game }) => ledger.unjudged.has(game.position)).length;
  if (backlog.value === 0) return;
  await inOwnWorker(unwanted, async (run) => {
    while (backlog.value > 0) backlog.value = await run("judgeHistory");
  });
  await show(unwanted);
}

/** Shows what is stored, then judges whatever needs it in the background. */
async function refresh(): Promise<void> {
  latest.abort();
  latest = new AbortController();
  const unwanted = latest.signal;
  const timer = setTimeout(() => {
    isSlow.value = contents.peek() === null;
  }, SLOW_MS);
  let shown: Contents | undefined;
  try {
    shown = await show(unwanted).finally(() => {
      clearTimeout(timer);
      isSlow.value = false;
    });
    if (shown.games.length > 0) askToPersist();
    await judge(shown, unwanted);
    clearFailure(say("history.refreshFailed"));
  } catch (error) {
    if (unwanted.aborted) return;
    if (shown) notifyFailure(say("history.refreshFailed"), error);
    else contents.value = error as Error;
  }
}

/** Keeps `contents` up to date, until the function that it gives is called. */
export function openHistory(): () => void {
  const stopWatching = watch("history", refresh);
  refresh();
  return () => {
    stopWatching();
    latest.abort();
    contents.value = null;
  };
}
