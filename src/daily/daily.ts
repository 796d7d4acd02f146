// The daily box. A day is a calendar date such as "2026-03-08", in no time zone.

import { seededRandom } from "../bots/seeded-random.js";
import { type GameRecord, newRecord, replayRecord } from "../record/record.js";
import { type DiceCount, type Roll, rollDice } from "../rules/box/dice.js";
import { isWholeTurn } from "../rules/game.js";
import { PRESETS } from "../rules/presets.js";
import type { Rules } from "../rules/settings.js";
import type { Action } from "../rules/state.js";

export const DAILY_RULES: Rules = PRESETS.classic;
const DAY_MS = 86_400_000;

/** A day's pairs of dice: one for each tile, since every roll but the last shuts one. */
export function dailyDice(day: string): Roll[] {
  // Players compare results across releases, so this must never change.
  const random = seededRandom(`daily box ${day}`);
  return Array.from({ length: DAILY_RULES.tiles }, () => rollDice(2, random));
}

/** The roll that follows these actions, whatever they shut. A single die is the pair's first. */
export function nextDailyRoll(day: string, actions: readonly Action[], dice: DiceCount): Roll {
  const rolls = actions.filter((action) => "roll" in action).length;
  return dailyDice(day)[rolls].slice(0, dice);
}

export function dailyRecord(day: string, name: string, actions: readonly Action[]): GameRecord {
  return { ...newRecord(DAILY_RULES, [{ name }]), daily: day, actions };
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
