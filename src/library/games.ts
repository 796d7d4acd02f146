import {
  checkRecord,
  type GameRecord as OwnRecord,
  writeRecord as recordText,
  replayRecord,
} from "../record/record.js";
import { parseRecord } from "../record/saved-files.js";
import { checkPlayerCount, startGame } from "../rules/game.js";
import { parseRules } from "../rules/parse-rules.js";
import type { Player } from "../rules/players.js";
import type { Rules } from "../rules/settings.js";
import type { Action, Game } from "../rules/state.js";
import { unwrap } from "../text/problems.js";

/** A game as it is saved and shared. The fields of other programs are kept as they are. */
export type GameRecord = OwnRecord & { readonly [field: string]: unknown };

/** A record as a program may build it: a missing rule takes its default. */
export interface RecordInput {
  readonly version: number;
  readonly rules?: Partial<Rules>;
  readonly players: readonly Player[];
  readonly actions: readonly Action[];
  readonly [field: string]: unknown;
}

/** The position before the first roll. A missing rule takes its default. */
export function newGame(rules: Partial<Rules> = {}, players = 1): Game {
  const checked = unwrap(parseRules(rules));
  return startGame(checked, unwrap(checkPlayerCount(checked, players)));
}

/**
 * Reads a game record from a file's text or bytes, or from parsed JSON, and checks every action.
 * Throws a `GameError` that names the cause, and nothing else.
 */
export function readRecord(source: string | Uint8Array | ArrayBuffer | object): GameRecord {
  if (source instanceof ArrayBuffer) return readRecord(new Uint8Array(source));
  const isFile = typeof source === "string" || source instanceof Uint8Array;
  return unwrap(isFile ? parseRecord(source) : checkRecord(source));
}

/** A record as JSON text, with every rule filled in. Throws a `GameError` for an illegal one. */
export function writeRecord(record: RecordInput): string {
  return recordText(unwrap(checkRecord(record)));
}

/** The position after a record's last action. Throws a `GameError` for an illegal record. */
export function replay(record: RecordInput): Game {
  return unwrap(replayRecord(unwrap(checkRecord(record))));
}
