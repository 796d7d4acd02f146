// Before the ledger, a game had only names, and a list of renames by time said who those were.
// The database of that time and a history's export of version 1 are both read here.
import {
  check,
  type GenericSchema,
  integer,
  minValue,
  number,
  object,
  pipe,
  string,
} from "valibot";
import type { PersonId, Seating } from "../../../../ledger/ledger.js";
import { playersIn } from "../../../../record/named-players.js";
import type { GameRecord } from "../../../../record/record.js";
import { nameKey, parseNewName } from "../../../../rules/players.js";
import { isWholeIn } from "../../../../rules/unchecked.js";

/** It holds for the games entered by `at`. Where `to` is another player's, the two are merged. */
export interface Rename {
  from: string;
  to: string;
  at: number;
}

export const renameSchema: GenericSchema<Rename> = object({
  from: string(),
  to: pipe(
    string(),
    check((name) => parseNewName(name).ok),
  ),
  at: pipe(number(), integer(), minValue(0)),
});

/** Its record has been checked, and its time is in milliseconds. */
export interface OldGame {
  readonly id: string;
  readonly finishedAt: number;
  readonly record: GameRecord;
}

/** The fields of an `entered` change. */
export interface SeatedGame {
  readonly id: string;
  readonly playedAt: string;
  readonly record: GameRecord;
  readonly people: Seating;
  readonly ownSeat?: number;
}

/** A record without what the device noted in it, and those notes. */
export function withoutNotes(noted: GameRecord): {
  record: GameRecord;
  ownSeat?: number;
  playedAt?: number;
  enteredAt?: number;
} {
  const { ownSeat, playedAt, enteredAt, ...record } = noted as GameRecord & Record<string, unknown>;
  const whole = (note: unknown): number | undefined =>
    isWholeIn(note, 0, 8e15) ? note : undefined;
  return {
    // A copy would have to be replayed again for its summary.
    record: [ownSeat, playedAt, enteredAt].some((note) => note !== undefined) ? record : noted,
    ownSeat: whole(ownSeat),
    playedAt: whole(playedAt),
    enteredAt: whole(enteredAt),
  };
}

/** Gives what a name of some time has become. */
export function renamerOf(renames: readonly Rename[]): (name: string, time: number) => string {
  const steps = renames
    .map(({ from, to, at }) => ({ from: nameKey(from), to, toKey: nameKey(to), at }))
    .sort((a, b) => a.at - b.at);
  return (first, time) => {
    let [name, key] = [first, steps.length > 0 && nameKey(first)];
    for (const { from, to, toKey, at } of steps) {
      if (time <= at && key === from) [name, key] = [to, toKey];
    }
    return name;
  };
}

/**
 * Works out who played. Person N is `names[N - 1]`, as last spelt. All blank names are one person,
 * and so are two seats of one name. The games keep their order, and the names they were played under.
 */
export function seatOldGames(
  games: readonly OldGame[],
  renames: readonly Rename[],
): { names: string[]; games: SeatedGame[] } {
  const renamed = renamerOf(renames);
  const people = new Map<string, { id: PersonId; name: string; spelt: number }>();

  function personFor(name: string, spelt: number): PersonId {
    const key = nameKey(name);
    const person = people.get(key) ?? { id: people.size + 1, name, spelt };
    people.set(key, spelt > person.spelt ? { ...person, name, spelt } : person);
    return person.id;
  }

  const seated = games.map(({ id, finishedAt, record: noted }) => {
    const { record, ownSeat, enteredAt = finishedAt } = withoutNotes(noted);
    const seating = playersIn(record).map(({ name, bot }, seat) => {
      // How someone who left a sheet was spelt never showed.
      const spelt = seat < record.players.length ? finishedAt : -1;
      return bot ? null : personFor(renamed(name, enteredAt), spelt);
    });
    return { id, playedAt: new Date(finishedAt).toISOString(), record, people: seating, ownSeat };
  });
  return { names: Array.from(people.values(), ({ name }) => name), games: seated };
}
