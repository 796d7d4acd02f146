// The daily box. A day is a calendar date such as "2026-03-08", in no time zone.

import { seededRandom } from "../bots/seeded-random.js";
import { type GameRecord, newRecord, replayRecord } from "../record/record.js";
import { type DiceCount, type Roll, rollDice } from "../rules/box/dice.js";
import { layoutOf } from "../rules/box/layouts.js";
import { NO_TILES, setOf, without } from "../rules/box/tiles.js";
import { isWholeTurn } from "../rules/game.js";
import { PRESETS } from "../rules/presets.js";
import type { Action } from "../rules/state.js";
import { planFor } from "../solver/turn-plan.js";

const RULES = PRESETS.classic;
const DAY_MS = 86_400_000;

/** A day's pairs of dice: one for each tile, since every roll but the last shuts one. */
export function dailyDice(day: string): Roll[] {
  // Players compare results across releases, so this must never change.
  const random = seededRandom(`daily box ${day}`);
  return Array.from({ length: RULES.tiles }, () => rollDice(2, random));
}

/** The roll that follows these actions, whatever they shut. A single die is the pair's first. */
export function nextDailyRoll(day: string, actions: readonly Action[], dice: DiceCount): Roll {
  const rolls = actions.filter((action) => "roll" in action).length;
  return dailyDice(day)[rolls].slice(0, dice);
}

export function dailyRecord(day: string, name: string, actions: readonly Action[]): GameRecord {
  return { ...newRecord(RULES, [{ name }]), daily: day, actions };
}

/** Whether unchecked actions are a legal try, finished or not, with this day's dice. */
export function isDailyTry(day: string, actions: readonly unknown[]): actions is Action[] {
  const record = dailyRecord(day, "", actions as Action[]);
  if (!replayRecord(record).ok || record.actions.some(isWholeTurn)) return false;
  const pairs = dailyDice(day);
  return record.actions
    .flatMap((action) => ("roll" in action ? [action.roll] : []))
    .every((roll, index) => roll.every((face, die) => face === pairs[index][die]));
}

/** What play for the lowest score does with a day's dice. It cannot see them coming either. */
export function bestDailyPlay(day: string): Action[] {
  const plan = planFor(RULES, "score");
  const actions: Action[] = [];
  for (let open = layoutOf(RULES).start; open !== NO_TILES; ) {
    const roll = nextDailyRoll(day, actions, plan.rankDice(open)[0].dice);
    actions.push({ roll });
    const [move] = plan.rankMoves(open, roll);
    if (!move) break;
    actions.push({ shut: move.tiles });
    open = without(open, setOf(move.tiles));
  }
  return actions;
}

/** Counts in UTC, where every day is as long as the next, so daylight saving plays no part. */
export function addDays(day: string, days: number): string {
  return new Date(Date.parse(day) + days * DAY_MS).toISOString().slice(0, 10);
}

export function isDay(text: string): boolean {
  return (
    /^\d{4}-\d\d-\d\d$/.test(text) && !Number.isNaN(Date.parse(text)) && addDays(text, 0) === text
  );
}

/** The days played in a row. Today's box, while it waits, does not break the streak. */
export function streakOf(isPlayed: (day: string) => boolean, today: string): number {
  let day = addDays(today, -1);
  // Someone who has flown west may have played tomorrow's box already.
  while (isPlayed(addDays(day, 1))) day = addDays(day, 1);
  let streak = 0;
  while (isPlayed(addDays(day, -streak))) streak++;
  return streak;
}
