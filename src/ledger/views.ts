// A ledger as it is shown and sent. Times are ISO 8601.
import { formerPlayerName } from "../record/default-names.js";
import { withPlayers } from "../record/named-players.js";
import type { GameRecord } from "../record/record.js";
import type { Rules } from "../rules/settings.js";
import type { GameResult, Ledger, Person, PersonId, Played, Seat, Version } from "./ledger.js";
import { gameOf } from "./ledger.js";
import { personOf } from "./people.js";
import { type Standings, standingsOf } from "./standings.js";
import { eachInSteps, type Steps } from "./steps.js";
import { rulesOf } from "./summary.js";

/** A ledger, and who looks at it. Only its organiser sees the names of those who were removed. */
export interface Reader {
  readonly ledger: Ledger;
  readonly isOrganiser: boolean;
}

export type PersonView = Omit<Person, "formerNames">;

export type SeatView = Pick<Seat, "person" | "name" | "bot" | "won" | "total" | "standing">;

export interface GameView {
  playedAt: string;
  rules: Rules;
  seats: SeatView[];
}

export interface ResultView extends Omit<GameResult, "changes"> {
  changes: (Omit<Version, "game"> & { game: GameView })[];
}

export interface StandingsView extends Standings<PersonId> {
  /** The rules played in the period, whichever were asked for, most played first: 500 at most. */
  rules: { key: string; rules: Rules; games: number }[];
  /** The times of the first and last games, in any period. */
  span: { first: string; last: string } | null;
  /** Games whose decisions have yet to be judged. */
  unjudged: number;
}

const MOST_RULES = 500;

const isoTime = (time: number): string => new Date(time).toISOString();

function nameOf({ ledger, isOrganiser }: Reader, { id, name }: Person): string {
  return isOrganiser || !personOf(ledger, id).removed ? name : formerPlayerName(id);
}

export function peopleView(reader: Reader): PersonView[] {
  return Array.from(reader.ledger.people.values(), (person) => {
    const { id, changes, removed, erased } = person;
    const mergedInto = person.mergedInto && personOf(reader.ledger, id).id;
    return { id, name: nameOf(reader, person), changes, removed, mergedInto, erased };
  });
}

export function seatViews(reader: Reader, { seats }: Played): SeatView[] {
  return seats.map(({ person, name, bot, won, total, standing }) => {
    const own = person ? personOf(reader.ledger, person) : null;
    return {
      person: own?.id ?? null,
      name: own ? nameOf(reader, own) : name,
      bot,
      won,
      total,
      standing,
    };
  });
}

export function resultView(reader: Reader, { number, id, changes }: GameResult): ResultView {
  return {
    number,
    id,
    changes: changes.map(({ game, by, ...change }) => ({
      ...change,
      by: by && personOf(reader.ledger, by).id,
      game: {
        playedAt: isoTime(game.finishedAt),
        rules: rulesOf(game),
        seats: seatViews(reader, game),
      },
    })),
  };
}

/** A game's stored record, with the names that its people have now. */
export function withNames(reader: Reader, { seating }: Played, record: GameRecord): GameRecord {
  return withPlayers(record, (player, index) => {
    const person = seating[index];
    return person ? { ...player, name: nameOf(reader, personOf(reader.ledger, person)) } : player;
  });
}

/** Whose row a seat counts for. Computers and removed people take their seats, but have none. */
export function rowsIn(ledger: Ledger): (seat: Seat) => PersonId | null {
  const rows: (PersonId | null)[] = [null];
  for (const id of ledger.people.keys()) {
    const own = personOf(ledger, id);
    rows[id] = own.removed ? null : own.id;
  }
  return ({ person }) => rows[person ?? 0];
}

/** Times are in milliseconds. */
export function* standingsView(
  ledger: Ledger,
  { from = -Infinity, to = Infinity, rules }: { from?: number; to?: number; rules?: string },
): Steps<StandingsView> {
  const games: Played[] = [];
  const byRules = new Map<string, { game: Played; games: number }>();
  let [first, last, unjudged] = [Infinity, -Infinity, 0];
  yield* eachInSteps(ledger.results, (result) => {
    const game = gameOf(result);
    if (!game) return;
    const { finishedAt, rulesKey: key } = game;
    if (finishedAt < first) first = finishedAt;
    if (finishedAt > last) last = finishedAt;
    if (finishedAt < from || finishedAt >= to) return;
    const played = byRules.get(key);
    if (played) played.games++;
    else byRules.set(key, { game, games: 1 });
    if (rules !== undefined && rules !== key) return;
    games.push(game);
    if (game.hasDice && ledger.unjudged.has(game.position)) unjudged++;
  });

  return {
    ...(yield* standingsOf(games, rowsIn(ledger), (person) => personOf(ledger, person).name)),
    rules: [...byRules.values()]
      .sort((a, b) => b.games - a.games)
      .slice(0, MOST_RULES)
      .map(({ game, games }) => ({ key: game.rulesKey, rules: rulesOf(game), games })),
    span: first <= last ? { first: isoTime(first), last: isoTime(last) } : null,
    unjudged,
  };
}
