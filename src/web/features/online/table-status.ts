import { isCovered, replayRecord } from "../../../record/record.js";
import {
  isCoveredTurn,
  type Match,
  type Member,
  matchRecord,
  memberOf,
  seatOf,
  silentSeats,
  type Table,
  waits,
} from "../../../table/state.js";
import { shownName } from "../../../text/player.js";
import { say } from "../../../text/say.js";
import { listOf } from "../../../text/words.js";
import type { Session } from "./session.js";

/** Any trouble between this device and the table. */
export function describeLink({ link }: Session): string {
  if (link.value === "down") return say("table.linkDown");
  return link.value === "no-database" ? say("table.noDatabase") : "";
}

export function namesOf(members: readonly Member[]): string {
  return listOf(members.map(({ name }) => shownName(name)));
}

function describeMixing(match: Match): string {
  const { seats, phase, commitments } = match;
  const awaited = seats.filter(({ bot }, seat) =>
    phase === "committing" ? !bot && !commitments[seat] : silentSeats(match).includes(seat),
  );
  return say("table.waitingFor", { names: namesOf(awaited) });
}

function hasLeft({ name }: Member): string {
  return say("table.hasLeft", { name: shownName(name) });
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
  const name = shownName(seats[game.seat].name);
  const isThere = (member: number): boolean => session.presence.value.connected.includes(member);
  if (!game.endedTurn && cover === "timer") return say("table.timeUp");
  if (!bot && !memberOf(table, id)) return hasLeft(seats[game.seat]);
  if (!bot && !isThere(id)) {
    if (isCoveredTurn(match)) return say("table.away.covered", { name });
    return say(waits(table) ? "table.away.waited" : "table.away.toBeCovered", { name });
  }
  const away = table.members.filter((member) => !member.bot && !isThere(member.id));
  if (wasCovered(match, seatOf(match, own))) return say("table.youWereCovered");
  if (away.length > 0) return say("table.away.some", { count: away.length, names: namesOf(away) });
  const gone = seats.findLast((seat) => !seat.bot && !memberOf(table, seat.id));
  return gone ? hasLeft(gone) : "";
}
