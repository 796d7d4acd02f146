import type { Roll } from "../rules/box/dice.js";
import type { Tiles } from "../rules/box/tiles.js";
import { applyAction, startGame } from "../rules/game.js";
import { assertOk, type Result } from "../rules/result.js";
import type { Action, Game, Turn } from "../rules/state.js";
import { type GameRecord, isCovered } from "./record.js";

/** How far a game has come: what a screen or a terminal needs to know of its record. */
export interface Progress {
  game: Game;
  /** The position before the last action. */
  before: Game;
  /** As they are stored. */
  names: string[];
  turns: Turn[];
  /** The dice that lie on the felt, and how many rolls there have been. */
  roll: Roll | null;
  rolls: number;
  /** The tiles of the last action, if it was a shut in a turn that goes on. */
  lastShut: Tiles | null;
  /** The turns in which a computer acted for a person. */
  covered: readonly Pick<Turn, "round" | "seat">[];
  /** Whether the rounds were made up to fit a spreadsheet's totals. */
  isMadeUp?: boolean;
}

export function isTurnCovered({ covered }: Progress, turn: Pick<Turn, "round" | "seat">): boolean {
  return covered.some(({ round, seat }) => round === turn.round && seat === turn.seat);
}

/**
 * Takes `progress` one action further, or leaves it alone if the action is illegal. It works in
 * place, because a match of computers can have too many turns to copy at each one.
 */
export function step(progress: Progress, action: Action): Result<Game> {
  const result = applyAction(progress.game, action);
  if (!result.ok) return result;
  const { endedTurn } = result.value;
  if (isCovered(action) && !isTurnCovered(progress, progress.game)) {
    const { round, seat } = progress.game;
    progress.covered = [...progress.covered, { round, seat }];
  }
  progress.before = progress.game;
  progress.game = result.value;
  progress.lastShut = "shut" in action && !endedTurn ? action.shut : null;
  if ("roll" in action) progress.rolls++;
  if (!("shut" in action)) progress.roll = "roll" in action ? action.roll : result.value.roll;
  if (endedTurn) progress.turns.push(endedTurn);
  return result;
}

/** The progress after more legal actions. `earlier` is unchanged, and shares its turns if none ended. */
export function progressAfter(earlier: Progress, actions: readonly Action[]): Progress {
  const progress: Progress = { ...earlier, turns: [] };
  for (const action of actions) assertOk(step(progress, action));
  const ended = progress.turns;
  return { ...progress, turns: ended.length > 0 ? earlier.turns.concat(ended) : earlier.turns };
}

/** The progress of a legal record, played from its start. */
export function replayProgress({ rules, players, actions, totalsOnly }: GameRecord): Progress {
  const game = startGame(rules, players.length);
  const names = players.map(({ name }) => name);
  const start = {
    game,
    before: game,
    names,
    turns: [],
    roll: null,
    rolls: 0,
    lastShut: null,
    covered: [],
    isMadeUp: Boolean(totalsOnly),
  };
  return progressAfter(start, actions);
}
