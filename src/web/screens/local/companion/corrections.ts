import type { GameRecord } from "../../../../record/record.js";
import type { Tiles } from "../../../../rules/box/tiles.js";
import { applyAction, startGame } from "../../../../rules/game.js";
import { assertOk } from "../../../../rules/result.js";
import type { Action, Turn } from "../../../../rules/state.js";
import { progressOf } from "../../../services/progress.js";

export interface Correction {
  record: GameRecord;
  /** Later turns that the corrected match has no place for. */
  dropped: Turn[];
}

/**
 * Changes one entry of a score sheet. Every other entry stays with its own player and round: the
 * engine says whose turn it is, and the sheet is read until it has no entry for that turn.
 */
export function correctTurn(record: GameRecord, wrong: Turn, open: Tiles): Correction {
  const cell = ({ round, seat }: { round: number; seat: number }): string => `${round} ${seat}`;
  const entries = new Map(progressOf(record).turns.map((turn) => [cell(turn), turn]));
  entries.set(cell(wrong), { ...wrong, open });

  const actions: Action[] = [];
  let game = startGame(record.rules, record.players.length);
  for (
    let entry = entries.get(cell(game));
    entry && !game.outcome;
    entry = entries.get(cell(game))
  ) {
    entries.delete(cell(game));
    const action = { open: entry.open };
    actions.push(action);
    game = assertOk(applyAction(game, action));
  }
  return { record: { ...record, actions }, dropped: [...entries.values()] };
}
