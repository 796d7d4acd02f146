import type { Roll } from "../../rules/dice.js";
import { applyAction, startGame } from "../../rules/game.js";
import type { GameRecord } from "../../rules/record.js";
import type { Action, Game, Turn } from "../../rules/state.js";
import type { Tiles } from "../../rules/tiles.js";
import { isolated } from "../../text/direction.js";
import { unwrap } from "../../text/problems.js";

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

function after({ game: before, names, turns, roll, rolls }: Progress, action: Action): Progress {
  const game = unwrap(applyAction(before, action));
  const rolled = "roll" in action ? action.roll : null;
  return {
    game,
    before,
    names,
    turns: game.endedTurn ? [...turns, game.endedTurn] : turns,
    roll: "shut" in action ? roll : rolled,
    rolls: rolled ? rolls + 1 : rolls,
    lastShut: "shut" in action && !game.endedTurn ? action.shut : null,
  };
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
  const progress = actions.slice(earlier.record.actions.length).reduce(after, earlier.progress);
  latest = { record, progress };
  cache.set(actions, latest);
  return progress;
}
