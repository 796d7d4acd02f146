import { type GameRecord, replayRecord } from "../record/record.js";
import { startGame } from "../rules/game.js";
import type { Game } from "../rules/state.js";

/** The position before the first action of a checked record, and after each one. */
export function positionsOf(record: GameRecord): Game[] {
  const positions = [startGame(record.rules, record.players.length)];
  replayRecord(record, (_before, _action, after) => positions.push(after));
  return positions;
}
