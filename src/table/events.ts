import type { Tiles } from "../rules/box/tiles.js";
import { applyAction, startGame } from "../rules/game.js";
import { hasPassed } from "../rules/match.js";
import { assertOk } from "../rules/result.js";
import { withDefaults } from "../rules/settings.js";
import type { Action } from "../rules/state.js";
import type { Cover, Match, Member, Settings, Sitter, StopReason, Table } from "./state.js";
import { seatOf, silentSeats } from "./state.js";

type MatchEvent =
  | { type: "committed"; seat: number; commitment: string }
  | { type: "sealed" }
  | { type: "revealed"; seat: number; contribution: string }
  | { type: "picked"; tiles: Tiles }
  | { type: "acted"; action: Action; cover?: Cover; seed?: string }
  | { type: "took-back" }
  | { type: "stopped"; reason: StopReason; seed: string };

export type OpeningEvent = { type: "opened"; group?: string } & Sitter & Settings;

/** Something that happened at a table. Events are stored, so each must be readable for ever. */
export type TableEvent =
  | OpeningEvent
  | ({ type: "set-up" } & Settings)
  | { type: "sat"; player: Omit<Member, "id"> }
  | { type: "left"; member: number }
  | { type: "host-changed"; member: number }
  | { type: "seat-offered"; member: number; byHost?: true }
  | { type: "seat-moved"; member: number }
  | { type: "started"; seedCommitment: string }
  | MatchEvent;

/** An event in its place in a table's log. Positions count from 1. */
export interface LoggedEvent {
  readonly position: number;
  readonly time: number;
  readonly event: TableEvent;
}

/** These change nothing that a request could be an answer to, so they make none stale. */
const INCIDENTAL: readonly TableEvent["type"][] = ["host-changed", "seat-offered", "seat-moved"];

/** A log is never rewritten, so its events lack any rule that the game has gained since. */
function settingsOf({ rules, turnSeconds }: Settings): Settings {
  return { rules: withDefaults(rules), turnSeconds };
}

export function openTable(code: string, time: number, event: OpeningEvent): Table {
  return {
    code,
    position: 1,
    changed: { position: 1, time },
    ...settingsOf(event),
    ...(event.group && { group: event.group }),
    members: [{ id: 1, name: event.name, ...(event.person && { person: event.person }) }],
    host: 1,
    match: null,
    previous: null,
  };
}

function winsSoFar({ match, members }: Table): number[] {
  if (!match) return [];
  return members.map(({ id }) => {
    const seat = seatOf(match, id);
    return (match.earlierWins?.[seat] ?? 0) + (match.game.outcome?.winners.includes(seat) ? 1 : 0);
  });
}

function startMatch(table: Table, { position, time }: LoggedEvent, seedCommitment: string): Table {
  const nothing = table.members.map(() => null);
  const earlierWins = winsSoFar(table);
  const match: Match = {
    id: position,
    phase: "committing",
    seats: table.members,
    ...(earlierWins.some(Boolean) && { earlierWins }),
    seedCommitment,
    commitments: nothing,
    contributions: nothing,
    seed: null,
    actions: [],
    game: startGame(table.rules, table.members.length),
    beforeShut: null,
    picked: [],
    since: time,
    earlierSince: time,
    cover: null,
    stopped: null,
  };
  return { ...table, match, previous: table.match?.actions.length ? table.match : table.previous };
}

/** Once the commitments are sealed, play begins when every one of them has been revealed. */
function afterSealing(match: Match, time: number): Match {
  const phase = silentSeats(match).length > 0 ? "revealing" : "playing";
  return phase === match.phase ? match : { ...match, phase, since: time };
}

function applyToMatch(match: Match, event: MatchEvent, time: number, inPlace: boolean): Match {
  const ownActions = (): Action[] => (inPlace ? (match.actions as Action[]) : [...match.actions]);
  switch (event.type) {
    case "committed": {
      const commitments = match.commitments.with(event.seat, event.commitment);
      const isComplete = match.seats.every(({ bot }, seat) => bot || commitments[seat]);
      return isComplete ? afterSealing({ ...match, commitments }, time) : { ...match, commitments };
    }
    case "sealed":
      return afterSealing(match, time);
    case "revealed": {
      const contributions = match.contributions.with(event.seat, event.contribution);
      return afterSealing({ ...match, contributions }, time);
    }
    case "picked":
      return { ...match, picked: event.tiles, cover: null };
    case "acted": {
      const game = assertOk(applyAction(match.game, event.action));
      const action = event.cover ? { ...event.action, cover: event.cover } : event.action;
      const actions = ownActions();
      actions.push(action);
      // Taking back what the timer played would hold up the table for ever.
      const isFinal = game.endedTurn || event.cover === "timer";
      return {
        ...match,
        phase: game.outcome ? "over" : "playing",
        seed: event.seed ?? null,
        actions,
        game,
        beforeShut: "shut" in event.action && !isFinal ? match.game : null,
        picked: [],
        since: hasPassed(match.game, game) ? time : match.since,
        earlierSince: match.since,
        // A cover is for one player, and the dice may have passed to the next without a turn's end.
        cover: game.endedTurn || game.seat === match.game.seat ? (event.cover ?? null) : null,
      };
    }
    case "took-back": {
      if (!match.beforeShut) throw new Error("only a shut can be taken back");
      const actions = ownActions();
      actions.pop();
      const { beforeShut: game, earlierSince: since } = match;
      return { ...match, actions, game, since, beforeShut: null, cover: null };
    }
    case "stopped": {
      const { seed, reason: stopped } = event;
      return { ...match, phase: "over", seed, stopped, beforeShut: null, picked: [] };
    }
  }
}

function withReturn(table: Table, member: number, stage: "offered" | "taken" | null): Table {
  const { [member]: before, ...others } = table.givenBack ?? {};
  if (!stage && !before) return table;
  return { ...table, givenBack: stage ? { ...others, [member]: stage } : others };
}

function applyToTable(table: Table, logged: LoggedEvent, inPlace: boolean): Table {
  const { event, position, time } = logged;
  switch (event.type) {
    case "opened":
      return table;
    case "seat-offered":
      // An offer of one's own takes the place of the host's.
      return withReturn(table, event.member, event.byHost ? "offered" : null);
    case "seat-moved":
      return table.givenBack?.[event.member] ? withReturn(table, event.member, "taken") : table;
    case "set-up":
      return { ...table, ...settingsOf(event) };
    case "sat":
      return { ...table, members: [...table.members, { id: position, ...event.player }] };
    case "left": {
      const members = table.members.filter(({ id }) => id !== event.member);
      return { ...table, members, host: table.host === event.member ? null : table.host };
    }
    case "host-changed":
      return { ...table, host: event.member };
    case "started":
      return startMatch(table, logged, event.seedCommitment);
    default: {
      const match = table.match && applyToMatch(table.match, event, time, inPlace);
      if (!match) throw new Error(`event ${position} does not fit table ${table.code}`);
      return { ...table, match };
    }
  }
}

/**
 * The table after its next event. The server and every browser run this same function. `inPlace`
 * spares copying the match's actions, and spoils the table that was given: it is for loading a log.
 */
export function applyEvent(table: Table, logged: LoggedEvent, inPlace = false): Table {
  const { position, time, event } = logged;
  const leavesPlayAlone = event.type === "left" && table.match?.phase === "playing";
  const isIncidental = leavesPlayAlone || INCIDENTAL.includes(event.type);
  const changed = isIncidental ? table.changed : { position, time };
  return { ...applyToTable(table, logged, inPlace), position, changed };
}
