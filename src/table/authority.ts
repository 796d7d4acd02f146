import { choose } from "../bots/choose.js";
import { digestOf } from "../record/digest.js";
import type { RandomWords } from "../rules/box/dice.js";
import { ok } from "../rules/result.js";
import { STAND_IN } from "./duties.js";
import { act, commit, pick, reveal, takeBack } from "./play.js";
import { type Change, holderOf, MAX_POSITION, type PrivateTable } from "./private-table.js";
import type { MessageOf, Request } from "./protocol.js";
import { refuse, type Verdict } from "./refusals.js";
import { addComputer, checkSettings, claimSeat, offerSeat, sit } from "./seating.js";
import { newSecret } from "./secret.js";
import {
  MIN_SEATS,
  matchUnderWay,
  mayStart,
  memberOf,
  seatOf,
  silentSeats,
  type Table,
} from "./state.js";

/** What a decision needs from the outside world. */
export interface Circumstances {
  /** The digest of the sender's token. */
  readonly key: string;
  readonly now: number;
  readonly random: RandomWords;
  isAway(member: number): boolean;
}

/** The earliest position that a request may answer. What others do at the same time is allowed for. */
function freshFrom({ table, reseated }: PrivateTable, { type }: Request): number {
  switch (type) {
    case "sit":
    case "leave":
    case "remove":
    case "offer-seat":
    case "hand-over":
    case "take-over":
    case "claim-seat":
      return reseated;
    case "commit":
    case "reveal":
    case "stop":
      return table.match?.id ?? 1;
    default:
      return table.changed.position;
  }
}

function decideForHost(
  { table, seed }: PrivateTable,
  request: MessageOf<"set-up" | "add-computer" | "remove" | "hand-over" | "start" | "stop">,
  random: RandomWords,
): Verdict<Change> {
  if (request.type === "add-computer") return addComputer(table, request.level);
  if (request.type === "remove") {
    const { member } = request;
    if (!memberOf(table, member)) return refuse("no-such-member");
    // A computer's seat would be played by a computer all the same.
    if (memberOf(table, member)?.bot && matchUnderWay(table)) return refuse("match-under-way");
    return ok({ event: { type: "left", member } });
  }
  if (request.type === "hand-over") {
    const heir = memberOf(table, request.member);
    if (!heir || heir.bot) return refuse("no-such-member");
    return ok({ event: { type: "host-changed", member: heir.id } });
  }
  if (request.type === "stop") {
    if (!matchUnderWay(table)) return refuse("no-match");
    return ok({ event: { type: "stopped", reason: "host", seed } });
  }
  if (matchUnderWay(table)) return refuse("match-under-way");
  if (request.type === "set-up") {
    const settings = checkSettings(request);
    return settings.ok ? ok({ event: { type: "set-up", ...settings.value } }) : settings;
  }
  if (table.members.length < MIN_SEATS) return refuse("too-few-players");
  const secret = newSecret(random);
  return ok({ event: { type: "started", seedCommitment: digestOf(secret) }, secret });
}

function decideInMatch(
  { table, seed }: PrivateTable,
  member: number,
  request: MessageOf<"commit" | "reveal" | "roll" | "pick" | "shut" | "take-back">,
): Verdict<Change | null> {
  const match = matchUnderWay(table);
  if (!match) return refuse("no-match");
  const seat = seatOf(match, member);
  if (request.type === "commit") return commit(match, seat, request.commitment);
  if (request.type === "reveal") return reveal(match, seat, request.contribution);
  if (match.phase !== "playing") return refuse("no-match");
  // Where the dice pass after every roll, the shut that can be taken back is the player's before.
  const position = (request.type === "take-back" && match.beforeShut) || match.game;
  if (position.seat !== seat) return refuse("out-of-turn");
  if (request.type === "take-back") return takeBack(match);
  return request.type === "pick" ? pick(match, request.tiles) : act(match, seed, request);
}

/** The first step of a turn that a computer plays for someone who is away. Its duties do the rest. */
function standIn(
  { table, seed }: PrivateTable,
  { isAway, random }: Circumstances,
): Verdict<Change> {
  const { match } = table;
  if (match?.phase !== "playing") return refuse("no-match");
  const { game, seats } = match;
  if (seats[game.seat].bot || !isAway(seats[game.seat].id)) return refuse("not-away");
  return act(match, seed, choose(STAND_IN, game, random), "stand-in");
}

function owesReveal({ match }: Table, member: number): boolean {
  return match?.phase === "revealing" && silentSeats(match).includes(seatOf(match, member));
}

/** What a request changes: an event to store, nothing if it is done already, or why not. */
export function decide(
  state: PrivateTable,
  request: Request,
  circumstances: Circumstances,
): Verdict<Change | null> {
  const { key, now, random, isAway } = circumstances;
  const { table } = state;
  if (request.at < freshFrom(state, request) || request.at > table.position) return refuse("stale");
  if (table.position >= MAX_POSITION) return refuse("table-worn-out");
  const member = holderOf(state, key);
  if (request.type === "sit") return member === null ? sit(table, key, request) : ok(null);
  if (request.type === "claim-seat") {
    return member === null ? claimSeat(state, key, request.code, now) : refuse("already-seated");
  }
  if (member === null) return refuse("not-seated");
  const hostOnly = (asked: Parameters<typeof decideForHost>[1]): Verdict<Change> =>
    member === table.host ? decideForHost(state, asked, random) : refuse("not-host");
  switch (request.type) {
    case "leave":
      return ok({ event: { type: "left", member } });
    case "offer-seat":
      return offerSeat(table, member, request);
    case "take-over":
      if (member === table.host) return ok(null);
      if (table.host !== null && !isAway(table.host)) return refuse("not-away");
      return ok({ event: { type: "host-changed", member } });
    case "stand-in":
      return standIn(state, circumstances);
    case "start":
      return mayStart(table, member) ? decideForHost(state, request, random) : refuse("not-host");
    case "stop":
      if (!request.cannotReveal) return hostOnly(request);
      // Whoever has lost their contribution gives up on it in the open, or the table would wait for ever.
      if (!owesReveal(table, member)) return refuse("stale");
      return ok({ event: { type: "stopped", reason: "silent-seat", seed: state.seed } });
    case "hand-over":
    case "set-up":
    case "add-computer":
    case "remove":
      return hostOnly(request);
    default:
      return decideInMatch(state, member, request);
  }
}
