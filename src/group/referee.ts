import { reviewGame } from "../coach/review.js";
import { type GameRecord, replayRecord } from "../record/record.js";
import { formatOf } from "../rules/formats/index.js";
import { nameKey } from "../rules/players.js";
import { assertOk } from "../rules/result.js";
import { isObject } from "../rules/unchecked.js";
import { digestOf } from "../table/fair-dice.js";
import { type GameSummary, type SeatSummary, summariseRecord } from "./summary.js";

/** All that a group keeps in memory of a record. It is stored, so that loading replays nothing. */
export interface Refereed extends Pick<GameSummary, "rulesKey" | "ruleChanges"> {
  readonly seats: readonly (SeatSummary & { readonly standing: number })[];
  readonly hasDice: boolean;
  /** Equal for one game that several devices hold, each under an id of its own. */
  readonly sameGame?: string;
}

/** What a review adds to a summary. */
export interface Judgement extends Pick<GameSummary, "unit" | "exact"> {
  readonly seats: readonly Pick<SeatSummary, "decisions" | "cost">[];
}

export function sameGameOf({ proof, daily, players, actions }: GameRecord): string | undefined {
  if (isObject(proof) && typeof proof.seedCommitment === "string") {
    return digestOf(proof.seedCommitment);
  }
  if (typeof daily !== "string") return undefined;
  return digestOf(JSON.stringify([daily, nameKey(players[0].name), actions]));
}

/** Null if the checked record is not finished. */
export function referee(record: GameRecord): Refereed | null {
  const game = assertOk(replayRecord(record));
  if (!game.outcome) return null;
  const { rulesKey, ruleChanges, ...summary } = summariseRecord(record);
  const standings = formatOf(record.rules).standing.of(game);
  const seats = summary.seats.map((seat, index) => ({ ...seat, standing: standings[index] }));
  const hasDice = record.actions.some((action) => "roll" in action);
  return { rulesKey, ruleChanges, seats, hasDice, sameGame: sameGameOf(record) };
}

/** Solves the match, which can take seconds. */
export function judge(record: GameRecord): Judgement {
  const { unit, exact, seats } = summariseRecord(record, reviewGame(record, "win"));
  return { unit, exact, seats: seats.map(({ decisions, cost }) => ({ decisions, cost })) };
}
