import { reviewGame } from "../coach/review.js";
import { type GameRecord, replayRecord } from "../record/record.js";
import { formatOf } from "../rules/formats/index.js";
import { assertOk } from "../rules/result.js";
import { isObject } from "../rules/unchecked.js";
import { digestOf } from "../table/fair-dice.js";
import { type GameSummary, type SeatSummary, summariseRecord } from "./summary.js";

/** What tells that several devices hold one game, each under an id of its own. */
export interface Origin {
  /** Equal for all records of one online match. */
  readonly sameGame?: string;
  /** The day of a daily try, and the name that it was sent under. */
  readonly dailyTry?: { readonly day: string; readonly name: string };
}

/** All that a group keeps in memory of a record. It is stored, so that loading replays nothing. */
export interface Refereed extends Origin, Pick<GameSummary, "rulesKey" | "ruleChanges"> {
  readonly seats: readonly (SeatSummary & { readonly standing: number })[];
  readonly hasDice: boolean;
}

/** What a review adds to a summary. */
export interface Judgement extends Pick<GameSummary, "unit" | "exact"> {
  readonly seats: readonly Pick<SeatSummary, "decisions" | "cost">[];
}

export function originOf({ proof, daily, players }: GameRecord): Origin {
  if (isObject(proof) && typeof proof.seedCommitment === "string") {
    return { sameGame: digestOf(proof.seedCommitment) };
  }
  return typeof daily === "string" ? { dailyTry: { day: daily, name: players[0].name } } : {};
}

/** Null if the checked record is not finished. */
export function referee(record: GameRecord): Refereed | null {
  const game = assertOk(replayRecord(record));
  if (!game.outcome) return null;
  const { rulesKey, ruleChanges, ...summary } = summariseRecord(record);
  const standings = formatOf(record.rules).standing.of(game);
  const seats = summary.seats.map((seat, index) => ({ ...seat, standing: standings[index] }));
  const hasDice = record.actions.some((action) => "roll" in action);
  return { rulesKey, ruleChanges, seats, hasDice, ...originOf(record) };
}

/** Solves the match, which can take seconds. */
export function judge(record: GameRecord): Judgement {
  const { unit, exact, seats } = summariseRecord(record, reviewGame(record, "win"));
  return { unit, exact, seats: seats.map(({ decisions, cost }) => ({ decisions, cost })) };
}
