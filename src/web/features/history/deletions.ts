// What this page has deleted. Undo brings it all back, until the page is closed or reloaded.
import { signal } from "@preact/signals";
import type { Ledger } from "../../../ledger/ledger.js";
import { say } from "../../../text/say.js";
import { unlessFrozen } from "../../device/ledger/database.js";
import { countDeleted, deleteResults } from "../../device/ledger/deletions.js";
import type { KeptGame } from "../../device/ledger/kept-games.js";
import { connect, history } from "../../device/ledger/stored-history.js";
import { attempt } from "../../device/notices.js";
import { randomId } from "../../device/random.js";
import { download } from "../../device/share/download.js";

const BATCH = `deleted-${randomId()}`;

/** Unreadable entries cannot be withdrawn, so they leave the log at once and wait here. */
const droppedRows = signal<ReadonlyMap<number, unknown>>(new Map());

let claim: Promise<void> | undefined;

/** Keeps other tabs from dropping this page's deleted games for as long as it is open. */
function claimBatch(): Promise<void> {
  claim ??= new Promise((granted) => {
    if (!navigator.locks) return granted();
    navigator.locks.request(BATCH, () => new Promise(() => granted())).catch(() => granted());
  });
  return claim;
}

export function countUndoable(ledger: Ledger): number {
  return (claim ? countDeleted(ledger, BATCH) : 0) + droppedRows.value.size;
}

export async function deleteGames(games: readonly KeptGame[]): Promise<void> {
  await claimBatch();
  const ids = games.map(({ id }) => id);
  await attempt(say("history.deleteFailed"), () =>
    history.change((changing) => deleteResults(changing, ids, BATCH)),
  );
}

async function readRows(positions: readonly number[]): Promise<[number, unknown][]> {
  const { store } = unlessFrozen((await connect()).transaction("changes"));
  return Promise.all(positions.map(async (position) => [position, await store.get(position)]));
}

export async function exportUnreadable(positions: readonly number[]): Promise<void> {
  const text = JSON.stringify(Object.fromEntries(await readRows(positions)), null, 2);
  download("shut-the-box-unreadable-games.json", text);
}

export async function deleteUnreadable(positions: readonly number[]): Promise<void> {
  await attempt(say("history.deleteFailed"), async () => {
    const rows = await readRows(positions);
    await history.change(({ rewrite }) => rewrite(new Map(rows.map(([at]) => [at, undefined]))));
    droppedRows.value = new Map([...rows, ...droppedRows.value]);
  });
}

export async function undoDeletions(): Promise<void> {
  await attempt(say("history.undoFailed"), async () => {
    await history.change(({ make, rewrite }) => {
      make({ type: "undone", batch: BATCH });
      rewrite(droppedRows.value);
    });
    droppedRows.value = new Map();
  });
}
