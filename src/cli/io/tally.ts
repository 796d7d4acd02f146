import { type GameRecord, replayRecord } from "../../record/record.js";
import type { Player } from "../../rules/players.js";
import type { Action, Game } from "../../rules/state.js";
import { unwrap } from "../../text/problems.js";

/** By round, then by seat. A seat that had no turn in a round has no entry. */
export type RoundScores = (number | undefined)[][];

/** What a record comes to, kept up an action at a time so that a long game is never replayed. */
export class Tally {
  readonly players: readonly Player[];
  readonly rounds: RoundScores = [];
  rolls = 0;
  game: Game;

  constructor(record: GameRecord) {
    this.players = record.players;
    this.game = unwrap(replayRecord(record, (_before, action, after) => this.add(action, after)));
  }

  add(action: Action, after: Game): void {
    this.game = after;
    if ("roll" in action) this.rolls++;
    if (!after.endedTurn) return;
    const { round, seat, score } = after.endedTurn;
    this.rounds[round] ??= [];
    this.rounds[round][seat] = score;
  }
}
