import { isUnforced } from "../coach/grade.js";
import type { Review } from "../coach/review.js";
import { isCovered } from "../record/cover.js";
import type { GameRecord } from "../record/record.js";
import { replayRecord } from "../record/record.js";
import { sumOf } from "../rules/box/tiles.js";
import { formatOf } from "../rules/formats/index.js";
import type { BotLevel } from "../rules/players.js";
import { changedRules, rulesKey } from "../rules/presets.js";
import { assertOk } from "../rules/result.js";
import type { Rules } from "../rules/settings.js";
import { DEFAULT_RULES } from "../rules/settings.js";
import type { Turn } from "../rules/state.js";
import type { Unit } from "../solver/goal.js";

/** How one player fared in one game. */
export interface SeatSummary {
  name: string;
  bot: BotLevel | null;
  won: boolean;
  total: number;
  /** Null unless the match was for a pot. */
  chips: number | null;
  /** The rounds won or the points earned, only in a match that is played for those. */
  earned?: number;
  turns: number;
  /** The lowest score of a turn. Null if the match ended before this player had one. */
  best: number | null;
  boxesShut: number;
  /** The player’s own, from the review: 0 until the game has been judged. */
  decisions: number;
  cost: number;
}

/** All that standings and lists need of a record, so that they replay nothing. It has no words. */
export interface GameSummary {
  rulesKey: string;
  /** The rules that are not the default. */
  ruleChanges: Partial<Rules>;
  /** Whether a shut box was the whole result. */
  boxShut: boolean;
  isDaily: boolean;
  seats: SeatSummary[];
  /** What `cost` counts. Null until the game has been judged. */
  unit: Unit | null;
  exact: boolean;
}

/** A game of the history. */
export interface Summary extends GameSummary {
  id: string;
  finishedAt: number;
  /** When it first finished, if it has been corrected since: its date may have changed. */
  enteredAt?: number;
  /** The seat that this device played, only in an online game. */
  ownSeat?: number;
}

export function rulesOf({ ruleChanges }: Pick<GameSummary, "ruleChanges">): Rules {
  return { ...DEFAULT_RULES, ...ruleChanges };
}

export function summarise(
  { id, finishedAt, record }: { id: string; finishedAt: number; record: GameRecord },
  review?: Review,
): Summary {
  const { ownSeat, enteredAt } = record;
  const own = typeof ownSeat === "number" && { ownSeat };
  const entered = typeof enteredAt === "number" && { enteredAt };
  return { id, finishedAt, ...entered, ...own, ...summariseRecord(record, review) };
}

export function summariseRecord(record: GameRecord, review?: Review): GameSummary {
  const turns = record.players.map((): Turn[] => []);
  const game = assertOk(
    replayRecord(record, (_before, _action, { endedTurn }) => {
      if (endedTurn) turns[endedTurn.seat].push(endedTurn);
    }),
  );
  const ownSteps = review?.steps.filter(({ action }) => !isCovered(record.actions[action])) ?? [];
  const decisions = record.players.map((_, seat) =>
    ownSteps.filter((step) => step.seat === seat && isUnforced(step.grade)),
  );
  const earned = game.wins ?? game.points;
  const seats = record.players.map(({ name, bot }, seat) => ({
    name,
    bot: bot ?? null,
    won: game.outcome?.winners.includes(seat) ?? false,
    total: game.totals[seat],
    chips: formatOf(record.rules).pot ? game.chips[seat] : null,
    ...(earned && { earned: earned[seat] }),
    turns: turns[seat].length,
    best: turns[seat].reduce<number | null>(
      (best, { score }) => Math.min(best ?? score, score),
      null,
    ),
    boxesShut: turns[seat].filter(({ open }) => open.length === 0).length,
    decisions: decisions[seat].length,
    cost: sumOf(decisions[seat].map(({ cost }) => cost)),
  }));
  const isOneTurn = turns.flat().length === 1;
  return {
    rulesKey: rulesKey(record.rules),
    ruleChanges: Object.fromEntries(
      changedRules(record.rules).map((rule) => [rule, record.rules[rule]]),
    ),
    boxShut: game.outcome?.reason === "shut-box" || (isOneTurn && seats[0].boxesShut > 0),
    isDaily: typeof record.daily === "string",
    seats,
    unit: review?.unit ?? null,
    exact: review?.exact ?? true,
  };
}

/** A seat's decisions, their cost, its unit and whether it is exact, for a row of CSV. */
export function errorCells(
  { unit, exact }: Pick<GameSummary, "unit" | "exact">,
  { decisions, cost }: Pick<SeatSummary, "decisions" | "cost">,
): unknown[] {
  return unit ? [decisions, Number(cost.toFixed(6)), unit, exact] : [null, null, null, null];
}
