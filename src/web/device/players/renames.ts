// A rename never rewrites a finished game. It is kept beside the history and applied when a game is
// shown, so a record stays as it was played, and importing it again still adds nothing.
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
import { nameKey, parseNewName } from "../../../rules/players.js";

/** A change of name. Where `to` is another player's, the two are merged. */
export interface Rename {
  from: string;
  to: string;
  /** It holds for games finished by then, so the old name is free for someone else afterwards. */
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

export function isSameRename(one: Rename, other: Rename): boolean {
  return one.at === other.at && one.from === other.from && one.to === other.to;
}

/** Both lists as one, oldest first, with nothing twice. */
export function joinRenames(own: readonly Rename[], others: readonly Rename[]): Rename[] {
  const all = new Map(
    [...own, ...others].map((each) => [JSON.stringify([each.at, each.from, each.to]), each]),
  );
  return [...all.values()].sort((a, b) => a.at - b.at);
}

type Renamer = <Seat extends { name: string; bot?: unknown }>(
  seats: readonly Seat[],
  times: { finishedAt: number; enteredAt?: unknown },
) => Seat[];

/** Gives the people of a finished game the names that they have now. `renames` is oldest first. */
export function renamerOf(renames: readonly Rename[]): Renamer {
  // The same few names come up in thousands of games.
  const keys = new Map<string, string>();
  function keyOf(name: string): string | undefined {
    if (!keys.has(name)) keys.set(name, nameKey(name));
    return keys.get(name);
  }
  return (seats, { finishedAt, enteredAt }) => {
    // A game that was given another date still has the names of the day when it was entered.
    const namedAt = typeof enteredAt === "number" ? enteredAt : finishedAt;
    return seats.map((seat) => {
      if (seat.bot) return seat;
      let { name } = seat;
      for (const { from, to, at } of renames) {
        if (namedAt <= at && keyOf(name) === keyOf(from)) name = to;
      }
      return name === seat.name ? seat : { ...seat, name };
    });
  };
}
