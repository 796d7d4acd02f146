import type { Roll } from "../../rules/dice.js";
import { type GameRecord, replayRecord } from "../../rules/record.js";
import type { Game, Turn } from "../../rules/state.js";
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

// Keyed by the actions, so that a position keeps its identity when only a note is added to a record.
const cache = new WeakMap<GameRecord["actions"], Progress & Pick<GameRecord, "players">>();

export function progressOf(record: GameRecord): Progress {
  const cached = cache.get(record.actions);
  if (cached?.players === record.players && cached.game.rules === record.rules) return cached;
  const seen: Omit<Progress, "game" | "before" | "names"> & { before?: Game } = {
    turns: [],
    roll: null,
    rolls: 0,
    lastShut: null,
  };
  const replayed = replayRecord(record, (before, action, after) => {
    seen.before = before;
    seen.lastShut = "shut" in action && !after.endedTurn ? action.shut : null;
    if ("roll" in action) seen.rolls++;
    if (!("shut" in action)) seen.roll = "roll" in action ? action.roll : null;
    if (after.endedTurn) seen.turns.push(after.endedTurn);
  });
  const game = unwrap(replayed);
  const { players } = record;
  const progress = {
    before: game,
    ...seen,
    game,
    players,
    names: players.map(({ name }) => isolated(name)),
  };
  cache.set(record.actions, progress);
  return progress;
}
