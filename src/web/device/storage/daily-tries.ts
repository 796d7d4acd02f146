import { array, check, custom, number, object, pipe, record, string } from "valibot";
import { dailyRecord, isDailyTry, isDay } from "../../../daily/daily.js";
import { YOU } from "../../../record/default-names.js";
import type { GameRecord } from "../../../record/record.js";
import { checkTiles, type Tiles } from "../../../rules/box/tiles.js";
import { PRESETS } from "../../../rules/presets.js";
import type { Action } from "../../../rules/state.js";
import { progressOf } from "../progress.js";
import { type Stored, stored } from "./stored.js";

/** The actions of each day's one try. */
export type Tries = Record<string, readonly Action[]>;

interface DailySave {
  tries: Tries;
  picked: Tiles;
  /** Finished days that have yet to reach the history. */
  unkept: string[];
}

function isTry(day: string, actions: unknown): actions is Action[] {
  return isDay(day) && Array.isArray(actions) && actions.length > 0 && isDailyTry(day, actions);
}

const schema = pipe(
  object({
    tries: record(string(), custom<Action[]>(Array.isArray)),
    picked: array(number()),
    unkept: array(string()),
  }),
  check(({ tries }) => Object.entries(tries).every(([day, actions]) => isTry(day, actions))),
  check(({ picked }) => checkTiles(picked, PRESETS.classic).ok),
  check(({ tries, unkept }) => unkept.every((day) => Object.hasOwn(tries, day))),
);

export const dailySave: Stored<DailySave> = stored<DailySave>("daily", schema, () => ({
  tries: {},
  picked: [],
  unkept: [],
}));

const records = new WeakMap<readonly Action[], GameRecord>();

/** A day's try as a record: the same object for the same actions, so that it is replayed once. */
export function recordOfTry(day: string, tries: Tries = dailySave.value.tries): GameRecord {
  const actions = tries[day] ?? [];
  const made = records.get(actions) ?? dailyRecord(day, YOU, actions);
  records.set(actions, made);
  return made;
}

export function isFinished(day: string, tries: Tries = dailySave.value.tries): boolean {
  return progressOf(recordOfTry(day, tries)).game.outcome !== null;
}

export function finishedTries(): Tries {
  const { tries } = dailySave.peek();
  return Object.fromEntries(Object.entries(tries).filter(([day]) => isFinished(day, tries)));
}

/** Takes in finished tries from another device, on days that have none here. Counts what it did. */
export function addTries(input: Record<string, unknown>): { added: number; unreadable: string[] } {
  const entries = Object.entries(input);
  const isSound = ([day, actions]: [string, unknown]): boolean =>
    isTry(day, actions) && isFinished(day, { [day]: actions });
  let added = 0;
  dailySave.update((save) => {
    const fresh = entries.filter((entry) => isSound(entry) && !(entry[0] in save.tries));
    added = fresh.length;
    const tries = { ...save.tries, ...(Object.fromEntries(fresh) as Tries) };
    return added > 0 ? { ...save, tries } : save;
  });
  return { added, unreadable: entries.filter((entry) => !isSound(entry)).map(([day]) => day) };
}
