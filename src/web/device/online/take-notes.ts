import { isCovered } from "../../../record/cover.js";
import { replayRecord } from "../../../record/record.js";
import {
  type DiceNotes,
  dueFrom,
  judgeDice,
  newDiceNotes,
  observe,
} from "../../../table/dice-notes.js";
import type { PlayedMatch } from "../../../table/players-view.js";
import { type Match, matchRecord, seatOf, type Table } from "../../../table/state.js";
import { report } from "../group/results.js";
import { keepGame } from "../storage/finished-games.js";
import { withWorkings } from "../work-it-out/workings.js";
import { updateVisit, type Visit } from "./visits.js";

/** Matches that are over and have been noted, which spares checking them at every message. */
const settled = new WeakSet<Match>();

export function diceNotesOf({ diceNotes }: Visit, match: Match): DiceNotes | undefined {
  return diceNotes.find(({ seedCommitment }) => seedCommitment === match.seedCommitment);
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
  return { ...visit, diceNotes: [...visit.diceNotes.filter((t) => t !== before), after] };
}

/** Whether the seat had turns, and a computer played every one of them. */
function wasPlayedForThem(match: Match, seat: number): boolean {
  const covered: boolean[] = [];
  replayRecord(matchRecord(match), (before, action) => {
    if (before.seat === seat) covered.push(isCovered(action));
  });
  return covered.length > 0 && covered.every(Boolean);
}

/** What this device calls a match, in its history and elsewhere. */
export function gameIdOf({ seedCommitment }: Match): string {
  return `online-${seedCommitment}`;
}

/** Every member's device at the table does this, and the group counts the match once. */
function reportMatch({ group }: Visit, match: Match, endedAt: number): void {
  if (group) void report({ group, id: gameIdOf(match), record: matchRecord(match) }, endedAt);
}

/** Puts a finished match into the history and the table's group, once. False if the browser would not store it. */
export async function keepMatch(
  visit: Visit,
  { match, seat, endedAt }: PlayedMatch,
): Promise<boolean> {
  const { seedCommitment } = match;
  if (visit.kept.includes(seedCommitment)) return true;
  const id = gameIdOf(match);
  reportMatch(visit, match, endedAt);
  const record = { ...withWorkings(id, matchRecord(match)), ownSeat: seat };
  if (!wasPlayedForThem(match, seat) && !(await keepGame(id, record, endedAt))) return false;
  updateVisit(visit, (latest) => ({
    ...latest,
    kept: [...new Set(latest.kept).add(seedCommitment)],
  }));
  return true;
}

/** Notes what the device can tell of a match's dice, and whether it has seen the match finished. */
export function noteMatch(visit: Visit, match: Match, seat: number): Visit {
  const noted = noteDice(visit, match, seat);
  const isNew =
    match.game.outcome &&
    diceNotesOf(noted, match) &&
    !noted.finished.includes(match.seedCommitment);
  return isNew ? { ...noted, finished: [...noted.finished, match.seedCommitment] } : noted;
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
    if (noted.group !== table.group) noted = { ...noted, group: table.group };
    for (const match of [table.previous, table.match]) {
      if (!match || settled.has(match)) continue;
      noted = noteMatch(noted, match, seatOf(match, member));
      if (match.phase !== "over") continue;
      settled.add(match);
      if (!match.game.outcome) continue;
      const seat = diceNotesOf(noted, match)?.seat;
      if (seat === undefined) reportMatch(noted, match, match.since);
      else void keepMatch(noted, { match, seat, endedAt: match.since });
    }
    return noted;
  });
  const { match } = table;
  const notes = match && member !== null && diceNotesOf(visit, match);
  return { visit, due: notes ? dueFrom(notes, match) : null };
}
