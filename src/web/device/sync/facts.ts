// History as facts, which mean the same on every device, and those of them that the profile lacks.
import { changedAtOf } from "../../../ledger/files.js";
import type { GameResult, Ledger, PersonId } from "../../../ledger/ledger.js";
import { gameOf, lastChange } from "../../../ledger/ledger.js";
import { bytesOf, countInPart, type Fact, HISTORY_LIMITS } from "../../../profile/history.js";
import { YOU } from "../../../record/default-names.js";
import type { Extras } from "../files/history-file.js";
import { personNamed } from "../ledger/finish.js";
import type { Changing } from "../ledger/history.js";
import { recordIn } from "../ledger/pages.js";

/** What a device knows of the profile's log. It is stored with History, in the same transactions. */
export interface Known {
  readonly version: 1;
  readonly by: string;
  edition: string;
  position: number;
  /** The log's, when it was last read. */
  stamp?: string;
  /** When that was. */
  readAt?: number;
  /** The keys of the people who came from other devices. */
  readonly people: Record<PersonId, string>;
  /** The `markOf` each fact, as of `position`. Where History differs, it has changed since. */
  readonly marks: Record<string, string | number>;
}

export interface GameFact {
  readonly id: string;
  readonly print: string;
  readonly finishedAt: number;
  readonly changedAt?: number;
  /** The keys of those who sat there, whoever they have been merged into since. */
  readonly people: readonly (string | null)[];
  readonly ownSeat?: number;
}

/** The mark of a game that was deleted, and the `into` of someone who is on the roster. */
export const NONE = "";
/** The `into` of someone who left with an import that was undone. */
export const REMOVED = "removed";
/** The edition of what was known of a log before it was put back to a backup. */
export const REWOUND = "rewound";

/** Enough of a value to tell whether it has changed. */
export function markOf([key, value]: Fact): string | number {
  if (key.startsWith("day:") || (key.startsWith("game:") && typeof value === "string")) return NONE;
  if (typeof value === "string" || typeof value === "number") return value;
  const { print, finishedAt, changedAt, people } = Object(value) as GameFact;
  return [print, finishedAt, changedAt, people].join();
}

/** Where a device's reading of an edition has got to. */
export function positionIn(stored: unknown, edition: string): number {
  const known = stored as Known | undefined;
  return known?.edition === edition ? known.position : 0;
}

export function keyOf({ by, people }: Known, person: PersonId): string {
  return people[person] ?? `${by}-${person}`;
}

export function idsByKey(ledger: Ledger, known: Known): Map<string, PersonId> {
  return new Map(Array.from(ledger.people.keys(), (id) => [keyOf(known, id), id]));
}

export function intoOf(ledger: Ledger, known: Known, person: PersonId): string {
  const { mergedInto, removed } = ledger.people.get(person) ?? {};
  return mergedInto ? keyOf(known, mergedInto) : removed ? REMOVED : NONE;
}

/** Every result by its key. An id will not do for an online match, or for an old daily box. */
export function resultsByKey({ results, resultsByGame }: Ledger): Map<string, GameResult> {
  const matches = new Map(Array.from(resultsByGame, ([match, result]) => [result, match]));
  return new Map(
    results.map((result) => {
      const { daily, finishedAt } = lastChange(result).game;
      return [
        `game:${matches.get(result) ?? (daily ? `${daily} ${finishedAt}` : result.id)}`,
        result,
      ];
    }),
  );
}

export function gameFact(known: Known, result: GameResult | undefined): GameFact | typeof NONE {
  const game = result && gameOf(result);
  if (!game) return NONE;
  const { print, finishedAt, ownSeat } = game;
  const people = game.seating.map((person) => person && keyOf(known, person)) as GameFact["people"];
  return { id: result.id, print, finishedAt, changedAt: changedAtOf(result), people, ownSeat };
}

/** Tells whether this version of a game is back only because the log was put back to a backup. */
export function deletedSince(
  ledger: Ledger,
  before: Known | undefined,
  isDamaged: boolean,
): (key: string, changedAt?: number) => boolean {
  if (before?.edition !== REWOUND) return () => false;
  const { marks, readAt = 0 } = before;
  const results = resultsByKey(ledger);
  return (key, changedAt = 0) =>
    (isDamaged ? marks[key] === NONE : key in marks) &&
    !gameFact(before, results.get(key)) &&
    changedAt <= readAt;
}

/** The streak, the best scores and the puzzles only ever gain, so none of them can conflict. */
function gains({ marks }: Known, { daily, bestScores, puzzles }: Extras): Fact[] {
  const held = (key: string): number => Number(marks[key]);
  const under = <T>(kind: string, all: Record<string, T>): [string, T][] =>
    Object.entries(all).map(([name, value]) => [`${kind}:${name}`, value]);
  return [
    ...under("day", daily),
    ...under("best", bestScores).filter(([key, score]) => !(held(key) < score)),
    ...under("puzzle", puzzles).filter(([key, time]) => !(held(key) > time)),
  ];
}

/** As many of the facts that the profile lacks as one request takes. People come before their games. */
export async function unsentFacts(
  { ledger, transaction }: Changing,
  known: Known,
  extras: Extras,
  isDamaged: boolean,
): Promise<Fact[]> {
  const results = resultsByKey(ledger);
  const isNews = (fact: Fact): boolean => markOf(fact) !== known.marks[fact[0]];
  const people = [...ledger.people.values()];
  const own =
    extras.ownName !== YOU && !known.marks.own && personNamed(ledger, extras.ownName ?? "");
  // A game that is missing from a damaged History was not deleted.
  const deletions = (isDamaged ? [...results.keys()] : Object.keys(known.marks))
    .filter(
      (key) => key.startsWith("game:") && known.marks[key] && !gameFact(known, results.get(key)),
    )
    .map((key): Fact => [key, known.marks[key]]);
  // Deletions go by themselves, since a log that is full still takes those.
  const news =
    deletions.length > 0
      ? deletions
      : (
          [
            ...people.map(({ id, name }) => [`name:${keyOf(known, id)}`, name]),
            ...people.map(({ id }) => [`into:${keyOf(known, id)}`, intoOf(ledger, known, id)]),
            ...(own ? [["own", keyOf(known, own)]] : []),
            ["matched", known.edition],
            ...gains(known, extras),
            ...Array.from(results, ([key, result]) => [key, gameFact(known, result)]).filter(
              ([, game]) => game,
            ),
          ] as Fact[]
        ).filter(isNews);

  const [facts, sizes]: [Fact[], number[]] = [[], []];
  for (const [key, value] of news) {
    const result = results.get(key);
    const game = result && gameOf(result);
    const record = game && recordIn(await transaction.objectStore("changes").get(game.position));
    const fact: Fact = [key, record ? { ...(value as GameFact), record } : value];
    const size = bytesOf(fact);
    const isTooLarge = size > HISTORY_LIMITS.partBytes || key.length > HISTORY_LIMITS.keyLength;
    if (isTooLarge || (game && !record)) continue;
    if (sizes.push(size) > countInPart(sizes)) break;
    facts.push(fact);
  }
  return facts;
}
