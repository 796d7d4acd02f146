import type { GameRecord } from "../../record/record.js";
import type { Roll } from "../../rules/box/dice.js";
import type { Tiles } from "../../rules/box/tiles.js";
import { applyAction, startGame } from "../../rules/game.js";
import { assertOk } from "../../rules/result.js";
import type { Action, Game, Turn } from "../../rules/state.js";
import { isolated } from "../../text/direction.js";

/** What a screen needs to know of a record. */
export interface Progress {
  game: Game;
  /** The position before the last action. */
  before: Game;
  /** Ready to be set in a sentence. */
  names: string[];
  turns: Turn[];
  /** The dice that lie on the felt, and how many rolls there have been. */
  roll: Roll | null;
  rolls: number;
  /** The tiles of the last action, if it was a shut in a turn that goes on. */
  lastShut: Tiles | null;
}

/** What changes only when a turn ends, for the parts of a screen that show no more. */
export function standingsOf({ game, names, turns }: Progress): unknown[] {
  return [game.rules, names, turns];
}

function atStart({ rules, players }: GameRecord): Progress {
  const game = startGame(rules, players.length);
  const names = players.map(({ name }) => isolated(name));
  return { game, before: game, names, turns: [], roll: null, rolls: 0, lastShut: null };
}

function after(earlier: Progress, actions: readonly Action[]): Progress {
  const next = { ...earlier };
  const ended: Turn[] = [];
  for (const action of actions) {
    next.before = next.game;
    next.game = assertOk(applyAction(next.before, action));
    next.lastShut = "shut" in action && !next.game.endedTurn ? action.shut : null;
    if ("roll" in action) next.rolls++;
    if (!("shut" in action)) next.roll = "roll" in action ? action.roll : null;
    if (next.game.endedTurn) ended.push(next.game.endedTurn);
  }
  return ended.length > 0 ? { ...next, turns: [...earlier.turns, ...ended] } : next;
}

// Keyed by the actions, so that a position keeps its identity when only a note is added to a record.
const cache = new WeakMap<GameRecord["actions"], { record: GameRecord; progress: Progress }>();
let latest: { record: GameRecord; progress: Progress } | undefined;

const isSameMatch = (one: GameRecord, other: GameRecord): boolean =>
  one.players === other.players && one.rules === other.rules;

export function progressOf(record: GameRecord): Progress {
  const { actions } = record;
  const cached = cache.get(actions);
  if (cached && isSameMatch(cached.record, record)) return cached.progress;
  // A record is mostly the one before it and one more action, which then is all there is to play.
  const earlier =
    latest &&
    isSameMatch(latest.record, record) &&
    latest.record.actions.every((action, index) => action === actions[index])
      ? latest
      : { record: { actions: [] }, progress: atStart(record) };
  const progress = after(earlier.progress, actions.slice(earlier.record.actions.length));
  latest = { record, progress };
  cache.set(actions, latest);
  return progress;
}
