// What has happened at this device's tables while it was not there.

import type { PlayersView } from "../../../table/players-view.js";
import { TABLES_PATH } from "../../../table/wire.js";
import { tablesOffered } from "./offered.js";
import { noteMatch } from "./take-notes.js";
import type { Visit } from "./visits.js";
import { isOwn, updateVisit, visits } from "./visits.js";
import { noteCall } from "./waiting.js";

const ASK_EVERY_MS = 30_000;
/** A device with very many tables asks less often. */
const MS_A_TABLE = 600;

async function askAbout(visit: Visit): Promise<PlayersView | null> {
  const { code, token, toldUpTo = 0 } = visit;
  const headers = token ? { authorization: `Bearer ${token}` } : undefined;
  const answer = await fetch(`${TABLES_PATH}/${code}?after=${toldUpTo}`, { headers });
  if (answer.status === 204) {
    updateVisit(visit, (latest) => ({ ...latest, isGone: true }));
    noteCall(code, null);
  }
  return answer.status === 200 ? answer.json() : null;
}

/** Brings the matches that a table has finished into the history. Without a server, it waits for the next visit. */
export async function catchUpOn(known: Visit): Promise<void> {
  const view = isOwn(known) && !known.isGone && (await askAbout(known).catch(() => null));
  if (!view) return;
  const { call, company } = view;
  noteCall(known.code, call);
  let visit = updateVisit(known, (latest) =>
    String(company) === String(latest.company) ? latest : { ...latest, company },
  );
  for (const played of view.matches) {
    const toldUpTo = played.match.id;
    visit = updateVisit(visit, (latest) => ({ ...noteMatch(latest, played), toldUpTo }));
  }
  if (view.hasMore) await catchUpOn(visit);
}

async function catchUpOnTables(): Promise<void> {
  for (const visit of visits.peek()) await catchUpOn(visit);
}

/** Asks now, and again and again for as long as the page is in view and has a seat somewhere. */
export function watchTables(): void {
  if (!tablesOffered) return;
  const seated = (): Visit[] =>
    visits.peek().filter(({ company, isGone }) => company.length > 0 && !isGone);
  async function askAgain(): Promise<void> {
    if (document.hidden) return;
    for (const visit of seated()) await catchUpOn(visit);
  }
  function askLater(): void {
    setTimeout(
      () => {
        askLater();
        void askAgain();
      },
      Math.max(ASK_EVERY_MS, seated().length * MS_A_TABLE),
    );
  }
  void catchUpOnTables();
  askLater();
  document.addEventListener("visibilitychange", askAgain);
  addEventListener("online", askAgain);
}
