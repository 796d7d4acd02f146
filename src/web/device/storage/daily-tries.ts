import { array, check, custom, number, object, pipe, record, string } from "valibot";
import { dailyRecord, isDailyTry, isDay } from "../../../daily/daily.js";
import type { PersonId } from "../../../ledger/ledger.js";
import { YOU } from "../../../record/default-names.js";
import type { GameRecord } from "../../../record/record.js";
import { checkTiles, type Tiles } from "../../../rules/box/tiles.js";
import { PRESETS } from "../../../rules/presets.js";
import type { Action } from "../../../rules/state.js";
import { progressOf } from "../progress.js";
import { randomId } from "../random.js";
import { type Stored, stored } from "./stored.js";

/** Whom a try counts for in a group, with the name that they had there. */
export interface Credit {
  readonly group: string;
  readonly person: PersonId;
  readonly name: string;
}

/** A day's one try. */
export interface DailyTry {
  /** What History and groups call it. */
  readonly id: string;
  readonly actions: readonly Action[];
  /** One for each group at most, and the first is its owner's. */
  readonly credits: readonly Credit[];
}

type Tries = Record<string, DailyTry>;

interface DailySave {
  tries: Tries;
  picked: Tiles;
}

function isTry(day: string, actions: unknown): actions is Action[] {
  return isDay(day) && Array.isArray(actions) && actions.length > 0 && isDailyTry(day, actions);
}

const dailyTry = object({
  id: string(),
  actions: custom<Action[]>(Array.isArray),
  credits: array(object({ group: string(), person: number(), name: string() })),
});

const schema = pipe(
  object({ tries: record(string(), dailyTry), picked: array(number()) }),
  check(({ tries }) => Object.entries(tries).every(([day, { actions }]) => isTry(day, actions))),
  check(({ picked }) => checkTiles(picked, PRESETS.classic).ok),
);

export const dailySave: Stored<DailySave> = stored<DailySave>("daily", schema, () => ({
  tries: {},
  picked: [],
}));

export function newTry(actions: readonly Action[], credits: readonly Credit[] = []): DailyTry {
  return { id: `daily-${randomId()}`, actions, credits };
}

const records = new WeakMap<readonly Action[], GameRecord>();

/** A day's try as a record: the same object for the same actions, so that it is replayed once. */
export function recordOfTry(day: string, tries: Tries = dailySave.value.tries): GameRecord {
  const actions = tries[day]?.actions ?? [];
  const made = records.get(actions) ?? dailyRecord(day, YOU, actions);
  records.set(actions, made);
  return made;
}

export function isFinished(day: string, tries: Tries = dailySave.value.tries): boolean {
  return progressOf(recordOfTry(day, tries)).game.outcome !== null;
}

/** The actions of each finished try, by day. */
export function finishedTries(): Record<string, readonly Action[]> {
  const { tries } = dailySave.peek();
  const days = Object.keys(tries).filter((day) => isFinished(day, tries));
  return Object.fromEntries(days.map((day) => [day, tries[day].actions]));
}

/** Takes in finished tries from another device, on days that have none here. Counts what it did. */
export function addTries(input: Record<string, unknown>): { added: number; unreadable: string[] } {
  const entries = Object.entries(input);
  const isSound = ([day, actions]: [string, unknown]): boolean =>
    isTry(day, actions) && isFinished(day, { [day]: newTry(actions) });
  let added = 0;
  dailySave.update((save) => {
    const fresh = entries.filter((entry) => isSound(entry) && !(entry[0] in save.tries));
    added = fresh.length;
    const tries = { ...save.tries };
    for (const [day, actions] of fresh) tries[day] = newTry(actions as Action[]);
    return added > 0 ? { ...save, tries } : save;
  });
  return { added, unreadable: entries.filter((entry) => !isSound(entry)).map(([day]) => day) };
}
