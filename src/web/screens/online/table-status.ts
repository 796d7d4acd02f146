import { isCovered } from "../../../record/cover.js";
import { replayRecord } from "../../../record/record.js";
import {
  type Match,
  type Member,
  matchRecord,
  memberOf,
  seatOf,
  silentSeats,
  type Table,
} from "../../../table/state.js";
import { isolated } from "../../../text/direction.js";
import { listOf } from "../../../text/words.js";
import type { Session } from "../../services/online/session.js";

/** Any trouble between this device and the table. */
export function describeLink({ link }: Session): string {
  if (link.value === "down") return "Connection lost. Trying again…";
  return link.value === "no-database" ? "The server cannot save just now. Trying again…" : "";
}

function describeMixing(match: Match): string {
  const { seats, phase, commitments } = match;
  const awaited = seats.filter(({ bot }, seat) =>
    phase === "committing" ? !bot && !commitments[seat] : silentSeats(match).includes(seat),
  );
  return `Waiting for ${listOf(awaited.map(({ name }) => isolated(name)))}.`;
}

function hasLeft({ name }: Member): string {
  return `${isolated(name)} has left. A computer plays on.`;
}

// Keyed by the actions, so that a pick or a change of presence replays nothing.
const coveredSeats = new WeakMap<Match["actions"], boolean[]>();

/** Whether a computer made this seat's latest move. */
function wasCovered(match: Match, seat: number): boolean {
  if (!match.actions.some(isCovered)) return false;
  const covered = coveredSeats.get(match.actions) ?? [];
  if (covered.length === 0) {
    replayRecord(matchRecord(match), (before, action) => {
      covered[before.seat] = isCovered(action);
    });
    coveredSeats.set(match.actions, covered);
  }
  return covered[seat] ?? false;
}

/** What is worth knowing of a match under way that the box does not show. */
export function describeTable(session: Session, table: Table, match: Match): string {
  if (match.phase !== "playing") return describeMixing(match);
  const { game, seats, cover } = match;
  const own = session.member.value;
  const { id, bot } = seats[game.seat];
  const name = isolated(seats[game.seat].name);
  const isThere = (member: number): boolean => session.presence.value.connected.includes(member);
  if (!game.endedTurn && cover === "timer") return "Time is up. A computer finishes the turn.";
  if (!bot && !memberOf(table, id)) return hasLeft(seats[game.seat]);
  if (!bot && !isThere(id)) {
    const isCovered = cover === "stand-in" && !game.endedTurn;
    return `${name} is away. A computer ${isCovered ? "is standing in" : "will stand in"}.`;
  }
  const away = table.members.filter((member) => !member.bot && !isThere(member.id));
  const names = away.map((member) => isolated(member.name));
  if (wasCovered(match, seatOf(match, own))) return "A computer made your last move for you.";
  if (names.length > 0) return `${listOf(names)} ${names.length > 1 ? "are" : "is"} away.`;
  const gone = seats.findLast((seat) => !seat.bot && !memberOf(table, seat.id));
  if (seatOf(match, own) < 0) return "You are watching.";
  return gone ? hasLeft(gone) : "";
}
