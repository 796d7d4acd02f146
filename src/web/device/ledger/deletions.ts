// A deleted game is first withdrawn, so that it can be brought back, and later dropped from the log.
import { type Ledger, lastChange } from "../../../ledger/ledger.js";
import { isObject } from "../../../rules/unchecked.js";
import type { Connect } from "./database.js";
import type { Changing, History } from "./history.js";
import { readLines } from "./pages.js";

/** Without locks, nothing tells whether the page that can undo a deletion is still open. */
const UNDO_MS = 24 * 3_600_000;

/** It tells no group: a game that is deleted here still counts there. */
export async function deleteResults(
  { ledger, make, transaction }: Changing,
  ids: readonly string[],
  batch: string,
): Promise<void> {
  for (const id of ids) {
    const result = ledger.resultsById.get(id);
    if (!result || lastChange(result).withdrawn) continue;
    make({ type: "withdrawn", result: id, seen: result.changes.length, batch });
  }
  const head = transaction.objectStore("head");
  await head.put({ ...timesIn(await head.get("deletions")), [batch]: Date.now() }, "deletions");
}

export function countDeleted({ results }: Ledger, batch: string): number {
  return results.reduce((count, result) => count + Number(lastChange(result).batch === batch), 0);
}

/** When each batch that has yet to be dropped last deleted a game. */
function timesIn(stored: unknown): Record<string, unknown> {
  return isObject(stored) ? stored : {};
}

/** The batches whose Undo has gone. A page holds a lock on its batch for as long as it is open. */
export async function lapsedBatches(connect: Connect): Promise<string[]> {
  const times = timesIn(await (await connect()).get("head", "deletions"));
  const held = (await navigator.locks?.query())?.held;
  return Object.keys(times).filter((batch) =>
    held ? !held.some(({ name }) => name === batch) : Date.now() - Number(times[batch]) > UNDO_MS,
  );
}

/** Drops every game that does not count, but for those that Undo or play may still bring back. */
export async function dropDeleted(
  history: History,
  lapsed: readonly string[],
  underWay: string,
): Promise<void> {
  if (lapsed.length === 0) return;
  await history.change(async ({ ledger, transaction, rewrite }) => {
    const head = transaction.objectStore("head");
    const times = Object.entries(timesIn(await head.get("deletions")));
    const live = Object.fromEntries(times.filter(([batch]) => !lapsed.includes(batch)));
    await head.put(live, "deletions");
    const gone = ledger.results.filter((result) => {
      const { withdrawn, batch } = lastChange(result);
      return withdrawn && (batch ? !Object.hasOwn(live, batch) : result.id !== underWay);
    });
    const ids = new Set<unknown>(gone.map(({ id }) => id));
    const rows = new Map<number, unknown>();
    for (const [position, entry] of await readLines(transaction, 0, ledger.revision)) {
      if (entry?.type === "judged") {
        const games = entry.games.filter((game) => !rows.has(game.position));
        if (games.length < entry.games.length) rows.set(position, games[0] && { ...entry, games });
      } else if (entry && ids.has("result" in entry ? entry.result : "id" in entry && entry.id)) {
        rows.set(position, undefined);
      }
    }
    rewrite(rows);
  });
}
