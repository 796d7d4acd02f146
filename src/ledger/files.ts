// Games that come from outside a ledger: who their people are in it, and what each game does to it.
import { isDefaultName } from "../record/default-names.js";
import { digestOf } from "../record/digest.js";
import type { GameRecord } from "../record/record.js";
import { nameKey } from "../rules/players.js";
import type { Change, Stamp } from "./changes.js";
import type { GameResult, Ledger, PersonId, Played, Seating, Version } from "./ledger.js";
import { gameOf, lastChange } from "./ledger.js";
import { aliasesOf, findPerson, personOf, rosterOf } from "./people.js";
import { originOf, type Summary, summarise } from "./summary.js";

export interface Named {
  readonly id: PersonId;
  readonly name: string;
}

/** A finished game with a checked record. Times are in milliseconds. */
export interface Arrival {
  /** A game's own file has none, and is known by how it went and who played it. */
  readonly id?: string;
  readonly finishedAt: number;
  /** Left out if it is as it was played. */
  readonly changedAt?: number;
  readonly record: GameRecord;
  /** By the ids of the place that it comes from. */
  readonly people: Seating;
  readonly ownSeat?: number;
}

export interface Arrivals {
  readonly people: readonly Named[];
  readonly games: readonly Arrival[];
}

/** Someone in the ledger, or the name of someone new. */
export type Answer = PersonId | string;

/** Who each of the arrivals' people is. */
export type WhoIsWho = ReadonlyMap<PersonId, Answer>;

export interface Question extends Named {
  readonly games: number;
  /** Those who sat at a table with them, and so are someone else. */
  readonly rivals: readonly PersonId[];
  /** Null where only the user can tell. */
  readonly suggested: Answer | null;
}

export interface Changing {
  readonly ledger: Ledger;
  /** Applies a change to the ledger before it returns. */
  make(change: Change & Partial<Stamp>): unknown;
}

export interface Taken {
  added: number;
  known: number;
  /** The ids of the results that a later version replaced. */
  corrected: string[];
  joined: PersonId[];
}

const isoTime = (time: number): string => new Date(time).toISOString();

function addTo<Key, Value>(lists: Map<Key, Value[]>, key: Key, value: Value): void {
  if (!lists.get(key)?.push(value)) lists.set(key, [value]);
}

/**
 * A question for each person at these tables. `seenAs` says who someone was in games that both
 * sides have. Failing that a name is a hint, unless it is one that every device gives out.
 */
export function questionsAbout(
  people: readonly Named[],
  tables: readonly Seating[],
  roster: readonly Named[],
  seenAs: readonly (readonly [theirs: PersonId, own: PersonId])[],
): Question[] {
  const evidence = new Map<PersonId, PersonId | null>();
  for (const [theirs, own] of seenAs) {
    evidence.set(theirs, evidence.has(theirs) && evidence.get(theirs) !== own ? null : own);
  }
  const tablesOf = new Map<PersonId | null, Seating[]>();
  for (const table of tables) for (const id of new Set(table)) addTo(tablesOf, id, table);
  const byName = new Map(roster.map(({ id, name }) => [nameKey(name), id]));
  const placed = new Set(evidence.values());
  function byTheName(name: string): Answer | null {
    const namesake = byName.get(nameKey(name));
    if (isDefaultName(name) || (namesake && placed.has(namesake))) return null;
    return namesake ?? name;
  }
  return people.flatMap(({ id, name }) => {
    const own = tablesOf.get(id);
    if (!own) return [];
    const rivals = [...new Set(own.flat())].flatMap((other) =>
      other && other !== id ? other : [],
    );
    return { id, name, games: own.length, rivals, suggested: evidence.get(id) ?? byTheName(name) };
  });
}

/** A deletion and its Undo leave a game as it was, so this is the version that made it. */
function sourceOf(result: GameResult): Version {
  const { game } = lastChange(result);
  return result.changes.find((version) => version.game === game) as Version;
}

/** When a result last changed, on whichever device that was. Undefined if it is as it was played. */
export function changedAtOf(result: GameResult): number | undefined {
  const { at, game } = sourceOf(result);
  return Date.parse(at) === game.finishedAt ? undefined : Date.parse(at);
}

const UNDO = "undo:";

/** The import that brought it was undone, so it says nothing of who played or what came of it. */
export function isUndone(result: GameResult): boolean {
  let version = lastChange(result);
  while (version.to !== undefined) version = result.changes[version.to];
  const { kind, id } = version;
  return kind === "withdrawn" && id.startsWith(UNDO);
}

/** A game whose id was taken goes beside the holder, as `id~digest`. They are one family. */
const familyOf = (id: string): string => id.replace(/(~[\da-f]{16})+$/, "");
const shortDigest = (...parts: unknown[]): string => digestOf(JSON.stringify(parts)).slice(0, 16);
const printOf = ({ record }: Arrival): string => (summarise(record) as Summary).print;

/** What an arrival is to the ledger: a new game under an id, or a version of one of its results. */
type Match = { id: string } | { result: GameResult; isLater: boolean };

/** Finds arrivals among a ledger's results, those that it gains meanwhile included. */
function matcher(ledger: Ledger): (game: Arrival, seating?: Seating) => Match {
  const families = new Map<string, GameResult[]>();
  let indexed = 0;

  function isPlayedBy({ seats }: Played, seating: Seating): boolean {
    const now = (id: PersonId | null): unknown => id && personOf(ledger, id);
    return seats.every(({ person }, seat) => now(person) === now(seating[seat] ?? null));
  }

  function boreTheNames({ seats }: Played, { players }: GameRecord): boolean {
    return seats.every(({ person, bot }, seat) => {
      if (!person) return bot === players[seat].bot;
      const borne = aliasesOf(ledger, person).flatMap((each) => [each.name, ...each.formerNames]);
      return !players[seat].bot && borne.map(nameKey).includes(nameKey(players[seat].name));
    });
  }

  function withoutId(arrival: Arrival, seating: Seating): Match {
    const [print, { record }] = [printOf(arrival), arrival];
    const id = `file-${shortDigest(print, record.players)}`;
    const isSame = ({ game }: Version): boolean =>
      game.print === print && (boreTheNames(game, record) || isPlayedBy(game, seating));
    const same = ledger.results.filter((held) => held.id === id || held.changes.some(isSame));
    const result = same.find(gameOf) ?? same.at(0);
    return result ? { result, isLater: false } : { id };
  }

  function withId(id: string, arrival: Arrival, seating: Seating): Match {
    for (const result of ledger.results.slice(indexed))
      addTo(families, familyOf(result.id), result);
    indexed = ledger.results.length;
    const family = families.get(familyOf(id));
    if (!family) return { id };

    const [holder, print, { finishedAt }] = [ledger.resultsById.get(id), printOf(arrival), arrival];
    const { changedAt } = arrival;
    // Everyone's daily box has the same id and dice, so two people's can go the same way.
    const isDaily = originOf(arrival.record).daily !== undefined;
    const isSame = ({ game }: Version): boolean =>
      game.print === print &&
      (!isDaily || game.finishedAt === finishedAt || isPlayedBy(game, seating));
    const same = family.filter(({ changes }) => changes.some(isSame));
    const isVersion = holder && !isDaily && changedAtOf(holder) !== changedAt;
    const result = holder && same.includes(holder) ? holder : (same.at(0) ?? (isVersion && holder));
    if (!result) return { id: holder ? `${familyOf(id)}~${shortDigest(print, finishedAt)}` : id };

    // Clocks differ, so a version that was corrected here is earlier whatever its time.
    const isReplaced = result.changes
      .slice(0, result.changes.indexOf(sourceOf(result)))
      .some((version) => isSame(version) && Date.parse(version.at) === changedAt);
    const isLater = !isDaily && !isReplaced && (changedAt ?? 0) > (changedAtOf(result) ?? 0);
    return { result, isLater };
  }

  return (game, seating = []) => {
    const { sameGame } = originOf(game.record);
    const result = sameGame && ledger.resultsByGame.get(sameGame);
    if (result) return { result, isLater: false };
    return game.id === undefined ? withoutId(game, seating) : withId(game.id, game, seating);
  };
}

/** Whom to ask about: the people of the games that would change the ledger. */
export function questionsFor(ledger: Ledger, { people, games }: Arrivals): Question[] {
  const match = matcher(ledger);
  const tables: Seating[] = [];
  const seenAs: [PersonId, PersonId][] = [];
  for (const game of games) {
    const found = match(game);
    if ("id" in found || found.isLater || isUndone(found.result)) tables.push(game.people);
    if ("id" in found || isUndone(found.result)) continue;
    const { seats, print } = lastChange(found.result).game;
    // A correction may have changed who sits where.
    const hasVersions = found.isLater || changedAtOf(found.result) !== game.changedAt;
    if (hasVersions && print !== printOf(game)) continue;
    for (const [seat, { person }] of seats.entries()) {
      const [theirs, own] = [game.people[seat], findPerson(ledger, person)];
      if (theirs && own) seenAs.push([theirs, own.id]);
    }
  }
  return questionsAbout(people, tables, rosterOf(ledger), seenAs);
}

/** Makes the changes that bring games in, as one batch. Anyone without an answer goes by their name. */
export function takeIn(
  { ledger, make }: Changing,
  { people: visitors, games }: Arrivals,
  whoIsWho: WhoIsWho,
  batch: string,
): Taken {
  const taken: Taken = { added: 0, known: 0, corrected: [], joined: [] };
  const answers = new Map(visitors.map(({ id, name }) => [id, whoIsWho.get(id) ?? name]));
  const byName = new Map(rosterOf(ledger).map(({ id, name }) => [nameKey(name), id]));

  function present(visitor: PersonId | null): PersonId | null {
    const answer = (visitor && answers.get(visitor)) ?? null;
    return typeof answer === "string" ? (byName.get(nameKey(answer)) ?? null) : answer;
  }

  function admitted(visitor: PersonId | null): PersonId | null {
    const [known, name] = [present(visitor), visitor && answers.get(visitor)];
    if (known || typeof name !== "string") return known;
    const id = ledger.lastPerson + 1;
    make({ type: "joined", names: [name], people: [id] });
    byName.set(nameKey(name), id);
    taken.joined.push(id);
    return id;
  }

  const match = matcher(ledger);
  for (const game of games) {
    const { record, finishedAt, changedAt = finishedAt, ownSeat } = game;
    const found = match(game, game.people.map(present));
    const version = () => ({
      batch,
      record,
      at: isoTime(changedAt),
      playedAt: isoTime(finishedAt),
      people: game.people.map(admitted),
    });
    if ("id" in found) {
      make({ type: "entered", id: found.id, ownSeat, ...version() });
      taken.added++;
      continue;
    }
    const { result, isLater } = found;
    const [to, counts] = [{ result: result.id, seen: result.changes.length }, gameOf(result)];
    if (isLater || isUndone(result)) make({ type: "corrected", ...to, ...version() });
    else if (!counts) {
      make({ type: "restored", ...to, batch, to: result.changes.indexOf(sourceOf(result)) });
    }
    if (isLater) taken.corrected.push(result.id);
    else if (counts) taken.known++;
    else taken.added++;
  }
  return taken;
}

/** Takes a batch out again, with those whom it brought. What has changed since stays. */
export function takeOut(
  { ledger, make }: Changing,
  batch: string,
  joined: readonly PersonId[],
): void {
  make({ type: "undone", change: UNDO + batch, batch });
  const seated = new Set<PersonId | null>();
  for (const result of joined.length > 0 ? ledger.results : [])
    if (!isUndone(result)) for (const id of lastChange(result).game.seating) seated.add(id);
  for (const person of joined) {
    const isAlone = aliasesOf(ledger, person).length === 1;
    if (isAlone && !seated.has(person)) make({ type: "removed", person });
  }
}
