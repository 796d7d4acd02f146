import { newBot, YOU } from "../record/default-names.js";
import { digestOf } from "../record/digest.js";
import { parseRules } from "../rules/parse-rules.js";
import type { BotLevel } from "../rules/players.js";
import { isNameTaken, parseNewName } from "../rules/players.js";
import { ok } from "../rules/result.js";
import type { OpeningEvent } from "./events.js";
import type { Change, PrivateTable } from "./private-table.js";
import type { MessageOf } from "./protocol.js";
import { illegal, refuse, type Verdict } from "./refusals.js";
import {
  MAX_SEATS,
  type Member,
  matchUnderWay,
  memberOf,
  type Settings,
  type Sitter,
  type Table,
} from "./state.js";

function checkSitter({ name: typed, person }: Sitter, members: readonly Member[]): Verdict<Sitter> {
  const name = parseNewName(typed);
  if (!name.ok) return illegal(name.error);
  // Each device calls its own player "You", so nobody may have that name.
  const taken = [YOU, ...members.map((member) => member.name)];
  const isSeated = person !== undefined && members.some((member) => member.person === person);
  if (isSeated || isNameTaken(name.value, taken)) return refuse("name-taken");
  return ok({ name: name.value, ...(person && { person }) });
}

export function checkSettings(given: MessageOf<"create" | "set-up">): Verdict<Settings> {
  const rules = parseRules(given.rules);
  return rules.ok
    ? ok({ rules: rules.value, turnSeconds: given.turnSeconds })
    : illegal(rules.error);
}

export interface Opening extends Change {
  readonly event: OpeningEvent;
}

/** The first event of a new table, whose maker is its host. */
export function open(message: MessageOf<"create">): Verdict<Opening> {
  const host = checkSitter(message, []);
  if (!host.ok) return host;
  const settings = checkSettings(message);
  if (!settings.ok) return settings;
  const group = message.group && { group: message.group };
  const event = { type: "opened", ...host.value, ...group, ...settings.value } as const;
  return ok({ event, secret: digestOf(message.token) });
}

function noFreeSeat(table: Table): Verdict<never> | null {
  if (matchUnderWay(table)) return refuse("match-under-way");
  return table.members.length < MAX_SEATS ? null : refuse("table-full");
}

export function sit(table: Table, key: string, sitter: Sitter): Verdict<Change> {
  const player = checkSitter(sitter, table.members);
  if (!player.ok) return player;
  const event = { type: "sat", player: player.value } as const;
  return noFreeSeat(table) ?? ok({ event, secret: key });
}

export function addComputer(table: Table, bot: BotLevel): Verdict<Change> {
  return noFreeSeat(table) ?? ok({ event: { type: "sat", player: newBot(bot, table.members) } });
}

/** A player offers their own seat to another device, or the host offers anyone's. */
export function offerSeat(
  table: Table,
  sender: number,
  { code, member = sender }: MessageOf<"offer-seat">,
): Verdict<Change> {
  const secret = digestOf(code);
  if (member === sender) return ok({ event: { type: "seat-offered", member }, secret });
  if (sender !== table.host) return refuse("not-host");
  const owner = memberOf(table, member);
  if (!owner || owner.bot) return refuse("no-such-member");
  return ok({ event: { type: "seat-offered", member, byHost: true }, secret });
}

export function claimSeat(
  state: PrivateTable,
  key: string,
  code: string,
  now: number,
): Verdict<Change> {
  const wanted = digestOf(code);
  const offer = [...state.offers].find(([, { digest, until }]) => digest === wanted && now < until);
  if (!offer) return refuse("bad-move-code");
  // The contribution that the seat committed to is on the old device.
  const match = matchUnderWay(state.table);
  if (match && match.phase !== "playing") return refuse("mixing-dice");
  return ok({ event: { type: "seat-moved", member: offer[0] }, secret: key });
}
