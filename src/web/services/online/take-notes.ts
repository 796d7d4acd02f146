import {
  type DiceNotes,
  dueFrom,
  judgeDice,
  newDiceNotes,
  observe,
} from "../../../table/dice-notes.js";
import { type Match, matchRecord, seatOf, type Table } from "../../../table/state.js";
import { keepGame } from "../storage/finished-games.js";
import { updateVisit, type Visit } from "./visits.js";

/** Matches that are over and have been noted, which spares checking them at every message. */
const settled = new WeakSet<Match>();

export function diceNotesOf({ testimonies }: Visit, match: Match): DiceNotes | undefined {
  return testimonies.find(({ seedCommitment }) => seedCommitment === match.seedCommitment);
}

/** A failure is written down, so that a quick rematch cannot sweep it off the screen. */
function examine(notes: DiceNotes, match: Match): DiceNotes {
  const isDue = match.phase === "over" && match.actions.length > 0 && !notes.contradiction;
  const judged = isDue && judgeDice(match, notes);
  return judged && !judged.ok ? { ...notes, contradiction: judged.error } : observe(notes, match);
}

function noteDice(visit: Visit, match: Match, seat: number): Visit {
  const before = diceNotesOf(visit, match);
  const notes = before ?? (seat >= 0 ? newDiceNotes(match, seat, visit.salt) : undefined);
  const after = notes && examine(notes, match);
  if (!after || after === before) return visit;
  return { ...visit, testimonies: [...visit.testimonies.filter((t) => t !== before), after] };
}

async function keepMatch(visit: Visit, match: Match, ownSeat: number): Promise<void> {
  const { seedCommitment } = match;
  if (!(await keepGame(`online-${seedCommitment}`, { ...matchRecord(match), ownSeat }))) return;
  updateVisit(visit, (latest) => ({ ...latest, kept: [...latest.kept, seedCommitment] }));
}

function noteEnd(visit: Visit, match: Match): Visit {
  const { seedCommitment, game } = match;
  const notes = diceNotesOf(visit, match);
  if (!game.outcome || !notes) return visit;
  if (!visit.kept.includes(seedCommitment)) void keepMatch(visit, match, notes.seat);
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
  const notes = match && member !== null && diceNotesOf(visit, match);
  return { visit, due: notes ? dueFrom(notes, match) : null };
}
