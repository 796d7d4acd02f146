// What has happened at this device's tables while it was not there.

import type { Signal } from "@preact/signals";
import { signal } from "@preact/signals";
import type { PlayersView } from "../../../table/players-view.js";
import { TABLES_PATH } from "../../../table/wire.js";
import { tablesOffered } from "./offered.js";
import { noteMatch } from "./take-notes.js";
import type { Visit } from "./visits.js";
import { updateVisit, visits } from "./visits.js";

/** The codes of the tables that wait for this device's player. */
export const tablesToAct: Signal<readonly string[]> = signal([]);

export function noteTurn(code: string, isToAct: boolean): void {
  const all = tablesToAct.peek();
  if (all.includes(code) === isToAct) return;
  tablesToAct.value = isToAct ? [...all, code] : all.filter((other) => other !== code);
}

async function askAbout(visit: Visit): Promise<PlayersView | null> {
  const { code, token, toldUpTo = 0 } = visit;
  const headers = { authorization: `Bearer ${token}` };
  const answer = await fetch(`${TABLES_PATH}/${code}?after=${toldUpTo}`, { headers });
  if (answer.status === 204) {
    updateVisit(visit, (latest) => ({ ...latest, isGone: true }));
    noteTurn(code, false);
  }
  return answer.status === 200 ? answer.json() : null;
}

/** Brings the matches that a table has finished into the history. Without a server, it waits for the next visit. */
export async function catchUpOn(known: Visit): Promise<void> {
  const hasSat = known.company.length > 0 || known.diceNotes.length > 0;
  const view = hasSat && !known.isGone && (await askAbout(known).catch(() => null));
  if (!view) return;
  noteTurn(known.code, view.isToAct);
  let visit = known;
  for (const played of view.matches) {
    const toldUpTo = played.match.id;
    visit = updateVisit(visit, (latest) => ({ ...noteMatch(latest, played), toldUpTo }));
  }
  if (view.hasMore) await catchUpOn(visit);
}

export async function catchUpOnTables(): Promise<void> {
  if (tablesOffered) for (const visit of visits.peek()) await catchUpOn(visit);
}
