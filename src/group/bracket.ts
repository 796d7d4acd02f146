// Heats as a fixed tree of tables. Who sits where follows from the draw, the games and who has left.
import type { PersonId } from "../ledger/ledger.js";

const TABLE_SIZE = 4;

export interface HeatGame {
  readonly table: number;
  /** 0, and then 1 and up for play-offs. */
  readonly game: number;
  readonly people: readonly (PersonId | null)[];
  readonly winners: readonly (PersonId | null)[];
}

export interface BracketTable<Game> {
  readonly number: number;
  readonly from: number[];
  readonly seats: (PersonId | null)[];
  readonly games: Game[];
  /** Who can still win here, or could but for leaving. None while a seat is empty. */
  readonly contenders: readonly PersonId[];
  /** Who is to play the next game here. */
  readonly next: PersonId[] | null;
  readonly winner: PersonId | null;
}

/** As few tables as will do, as even as they can be, so that nobody sits alone. */
function split<T>(all: readonly T[]): T[][] {
  const tables = Math.ceil(all.length / TABLE_SIZE);
  const edge = (table: number): number => Math.ceil((table * all.length) / tables);
  return Array.from({ length: tables }, (_, table) => all.slice(edge(table), edge(table + 1)));
}

/** Whether a game's players are these contenders. One who has left may have played it or not. */
export function isBetween(
  people: HeatGame["people"],
  contenders: readonly PersonId[],
  left: readonly PersonId[],
): boolean {
  return (
    people.length > 1 &&
    people.every((person) => person !== null && contenders.includes(person)) &&
    contenders.every((person) => people.includes(person) || left.includes(person))
  );
}

/** Follows a table's games until one player is left, or the next game has yet to be played. */
function playOut<Game extends HeatGame>(
  seats: readonly PersonId[],
  left: readonly PersonId[],
  played: readonly Game[],
): Pick<BracketTable<Game>, "games" | "contenders" | "next" | "winner"> {
  const games: Game[] = [];
  const byNumber = new Map<number, Game[]>(played.map(({ game }) => [game, []]));
  for (const each of played) byNumber.get(each.game)?.push(each);
  for (let contenders = seats; ; ) {
    const present = contenders.filter((person) => !left.includes(person));
    // A game between others stands aside: a correction upstream has changed who belongs here.
    const found = byNumber
      .get(games.length)
      ?.findLast(({ people }) => isBetween(people, contenders, left));
    if (found) {
      games.push(found);
      contenders = contenders.filter((person) => found.winners.includes(person));
    } else if (present.length > 1) {
      return { games, contenders, next: present, winner: null };
    } else {
      // The last to leave had won already, and may have played at a later table.
      const last = left.findLast((person) => contenders.includes(person));
      return { games, contenders, next: null, winner: present[0] ?? last };
    }
  }
}

/** The rounds of an evening. `left` is in order of leaving, and `played` in order of arrival. */
export function bracketOf<Game extends HeatGame>(
  people: readonly PersonId[],
  left: readonly PersonId[],
  played: readonly Game[],
): BracketTable<Game>[][] {
  let tables = 0;
  const seat = (seats: (PersonId | null)[], from: number[]): BracketTable<Game> => {
    const number = ++tables;
    const own = played.filter(({ table }) => table === number);
    const waiting = { games: [], contenders: [], next: null, winner: null };
    const isReady = seats.every((person) => person !== null);
    return { number, from, seats, ...(isReady ? playOut(seats, left, own) : waiting) };
  };
  let round = split(people).map((seats) => seat(seats, []));
  const rounds = [round];
  while (round.length > 1) {
    round = split(round).map((feeders) =>
      seat(
        feeders.map(({ winner }) => winner),
        feeders.map(({ number }) => number),
      ),
    );
    rounds.push(round);
  }
  return rounds;
}
