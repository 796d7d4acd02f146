import { isCovered, replayRecord } from "../../../record/record.js";
import { nameKey } from "../../../rules/players.js";
import {
  type DiceNotes,
  dueFrom,
  judgeDice,
  newDiceNotes,
  observe,
} from "../../../table/dice-notes.js";
import type { PlayedMatch } from "../../../table/players-view.js";
import {
  gameIdOf,
  type Match,
  matchRecord,
  memberOf,
  seatOf,
  type Table,
} from "../../../table/state.js";
import { finish } from "../ledger/unsaved.js";
import { type OwnPerson, ownPerson } from "../players/own-person.js";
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

/** The device's own person, if this is their name, or was when they sat down under it. */
function ownPersonAs({ own }: Visit, name: string): OwnPerson | undefined {
  return [own, ownPerson.peek()].find((person) => person && nameKey(person.name) === nameKey(name));
}

function keepMatch(visit: Visit, { match, seat, endedAt }: PlayedMatch): void {
  const id = gameIdOf(match);
  const own = ownPersonAs(visit, match.seats[seat].name)?.id ?? null;
  finish({
    id,
    record: withWorkings(id, matchRecord(match)),
    playedAt: new Date(endedAt).toISOString(),
    people: match.seats.map((_, index) => (index === seat ? own : null)),
    ownSeat: seat,
  });
}

/** Notes what the device can tell of a match's dice. A match that is newly finished goes to History. */
export function noteMatch(visit: Visit, { match, seat: now, endedAt }: PlayedMatch): Visit {
  const noted = noteDice(visit, match, now);
  // The seat may have been given up since the match began.
  const seat = diceNotesOf(noted, match)?.seat;
  const { game, seedCommitment } = match;
  if (seat === undefined || !game.outcome || noted.finished.includes(seedCommitment)) return noted;
  if (!wasPlayedForThem(match, seat)) keepMatch(noted, { match, seat, endedAt });
  return { ...noted, finished: [...noted.finished, seedCommitment] };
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
    const own = ownPersonAs(noted, memberOf(table, member)?.name ?? "");
    if (own?.id && own !== noted.own) noted = { ...noted, own };
    for (const match of [table.previous, table.match]) {
      if (!match || settled.has(match)) continue;
      noted = noteMatch(noted, { match, seat: seatOf(match, member), endedAt: match.since });
      if (match.phase === "over") settled.add(match);
    }
    return noted;
  });
  const { match } = table;
  const notes = match && member !== null && diceNotesOf(visit, match);
  return { visit, due: notes ? dueFrom(notes, match) : null };
}
