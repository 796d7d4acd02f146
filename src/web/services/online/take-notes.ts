import { type Match, recordOf, seatOf, type Table } from "../../../table/state.js";
import {
  dueFrom,
  judgeDice,
  newTestimony,
  observe,
  type Testimony,
} from "../../../table/witness.js";
import { keepGame } from "../storage/finished-games.js";
import { updateVisit, type Visit } from "./visits.js";

/** Matches that are over and have been noted, which spares checking them at every message. */
const settled = new WeakSet<Match>();

export function testimonyOf({ testimonies }: Visit, match: Match): Testimony | undefined {
  return testimonies.find(({ seedCommitment }) => seedCommitment === match.seedCommitment);
}

/** A failure is written down, so that a quick rematch cannot sweep it off the screen. */
function examine(testimony: Testimony, match: Match): Testimony {
  const isDue = match.phase === "over" && match.actions.length > 0 && !testimony.contradiction;
  const judged = isDue && judgeDice(match, testimony);
  return judged && !judged.ok
    ? { ...testimony, contradiction: judged.error }
    : observe(testimony, match);
}

function noteDice(visit: Visit, match: Match, seat: number): Visit {
  const before = testimonyOf(visit, match);
  const testimony = before ?? (seat >= 0 ? newTestimony(match, seat, visit.salt) : undefined);
  const after = testimony && examine(testimony, match);
  if (!after || after === before) return visit;
  return { ...visit, testimonies: [...visit.testimonies.filter((t) => t !== before), after] };
}

async function keepMatch(visit: Visit, match: Match, ownSeat: number): Promise<void> {
  const { seedCommitment } = match;
  if (!(await keepGame(`online-${seedCommitment}`, { ...recordOf(match), ownSeat }))) return;
  updateVisit(visit, (latest) => ({ ...latest, kept: [...latest.kept, seedCommitment] }));
}

function noteEnd(visit: Visit, match: Match): Visit {
  const { seedCommitment, game } = match;
  const testimony = testimonyOf(visit, match);
  if (!game.outcome || !testimony) return visit;
  if (!visit.kept.includes(seedCommitment)) void keepMatch(visit, match, testimony.seat);
  if (visit.finished.includes(seedCommitment)) return visit;
  return { ...visit, finished: [...visit.finished, seedCommitment] };
}

/**
 * Writes down what this device has seen of a table, and puts its finished matches into the
 * history. Only then does it say what the device owes to the mixing of the dice.
 */
export function takeNotes(
  known: Visit,
  table: Table,
  member: number | null,
): { visit: Visit; due: ReturnType<typeof dueFrom> } {
  const visit = updateVisit(known, (latest) => {
    const company = member === null ? [] : table.members.map(({ name }) => name);
    let noted = String(company) === String(latest.company) ? latest : { ...latest, company };
    for (const match of [table.previous, table.match]) {
      if (!match || settled.has(match)) continue;
      noted = noteEnd(noteDice(noted, match, seatOf(match, member)), match);
      if (match.phase === "over") settled.add(match);
    }
    return noted;
  });
  const { match } = table;
  const testimony = match && member !== null && testimonyOf(visit, match);
  return { visit, due: testimony ? dueFrom(testimony, match) : null };
}
