// An erasure is the one change that rewrites a log: each entry loses the names of that person.
import { formerPlayerName } from "../record/default-names.js";
import { withPlayers } from "../record/named-players.js";
import type { GameRecord } from "../record/record.js";
import { nameKey } from "../rules/players.js";
import type { Settled } from "./changes.js";
import type { Ledger, PersonId, Seating } from "./ledger.js";
import { aliasesOf, shortName } from "./people.js";

export interface Erasure {
  readonly people: ReadonlySet<PersonId>;
  /** Who bore each name, by `nameKey`, for the places that have a name and no id. */
  readonly names: ReadonlyMap<string, PersonId>;
}

/** Whom an erasure is about. Take it before the change is applied, which forgets their names. */
export function erasureOf(ledger: Ledger, person: PersonId): Erasure {
  const aliases = aliasesOf(ledger, person);
  const names = aliases.flatMap(({ id, name, formerNames }) =>
    [name, ...formerNames].map((each) => [nameKey(each), id] as const),
  );
  return { people: new Set(aliases.map(({ id }) => id)), names: new Map(names) };
}

/** What stands for this name afterwards. Undefined if it is somebody else's. */
export function standIn(
  { people, names }: Erasure,
  name: string,
  id: PersonId | null,
): string | undefined {
  const person = id ?? names.get(nameKey(shortName(name)));
  return person && people.has(person) ? formerPlayerName(person) : undefined;
}

export function erasedFromRecord(
  erasure: Erasure,
  record: GameRecord,
  people: Seating,
): GameRecord {
  return withPlayers(record, (player, index) => {
    const name = !player.bot && standIn(erasure, player.name, people[index]);
    // Whatever else a program said of the player goes with the name.
    return name ? { name } : player;
  });
}

export function erasedFromChange(erasure: Erasure, change: Settled): Settled {
  const kept = (name: string, id: PersonId | null): string =>
    (id && standIn(erasure, name, id)) || name;
  switch (change.type) {
    case "joined":
      return { ...change, names: change.names.map((name, at) => kept(name, change.people[at])) };
    case "renamed":
      return { ...change, name: kept(change.name, change.person) };
    case "entered":
    case "corrected": {
      const { summary, people } = change;
      const seats = summary.seats.map((seat, at) => ({
        ...seat,
        name: kept(seat.name, people[at]),
      }));
      return { ...change, summary: { ...summary, seats } };
    }
    default:
      return change;
  }
}
