// Heats as a tree of tables. Who sits where follows from the draw, the games and who has come or left.
import type { PersonId } from "../ledger/ledger.js";
import { MOST_SEATS } from "./limits.js";

const TABLE_SIZE = 4;

/** A latecomer's seat in the first round. A new table has the next number, so no other changes its own. */
export interface Arrival {
  readonly person: PersonId;
  readonly table: number;
  /** The table that a new one's winner goes to. */
  readonly into?: number;
}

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
  /** Those of its seats who came after the draw. */
  readonly late: PersonId[];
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
  late: readonly PersonId[],
  left: readonly PersonId[],
  played: readonly Game[],
): Pick<BracketTable<Game>, "games" | "contenders" | "next" | "winner"> {
  const games: Game[] = [];
  const byNumber = new Map<number, Game[]>(played.map(({ game }) => [game, []]));
  for (const each of played) byNumber.get(each.game)?.push(each);
  for (let contenders = seats; ; ) {
    const present = contenders.filter((person) => !left.includes(person));
    // A game that began before a latecomer came still counts, and its winner then plays them.
    const excused = games.length === 0 ? late : [];
    // A game between others stands aside: a correction upstream has changed who belongs here.
    const found = byNumber
      .get(games.length)
      ?.findLast(({ people }) => isBetween(people, contenders, [...left, ...excused]));
    if (found) {
      games.push(found);
      contenders = contenders.filter((person) =>
        found.people.includes(person) ? found.winners.includes(person) : excused.includes(person),
      );
    } else if (present.length > 1) {
      return { games, contenders, next: present, winner: null };
    } else {
      // The last to leave had won already, and may have played at a later table.
      const last = left.findLast((person) => contenders.includes(person));
      return { games, contenders, next: null, winner: present[0] ?? last };
    }
  }
}

type Plan = Pick<BracketTable<never>, "number" | "from" | "late"> & { drawn: PersonId[] };

function planOf(people: readonly PersonId[], arrivals: readonly Arrival[]): Plan[][] {
  let tables = 0;
  const plan = (drawn: PersonId[], from: number[]): Plan => ({
    number: ++tables,
    from,
    drawn,
    late: [],
  });
  const above = (feeders: Plan[]): Plan =>
    plan(
      [],
      feeders.map(({ number }) => number),
    );
  let round = split(people).map((drawn) => plan(drawn, []));
  const rounds = [round];
  while (round.length > 1) {
    round = split(round).map(above);
    rounds.push(round);
  }
  const [first] = rounds;
  for (const { person, table, into } of arrivals) {
    if (table > tables) {
      first.push(plan([], []));
      if (rounds.length === 1) rounds.push([above(first)]);
      else
        rounds
          .flat()
          .find(({ number }) => number === into)
          ?.from.push(table);
    }
    first.find(({ number }) => number === table)?.late.push(person);
  }
  return rounds;
}

/** The rounds of an evening. `left` is in order of leaving, and `played` in order of arrival. */
export function bracketOf<Game extends HeatGame>(
  people: readonly PersonId[],
  arrivals: readonly Arrival[],
  left: readonly PersonId[],
  played: readonly Game[],
): BracketTable<Game>[][] {
  const winners: (PersonId | null)[] = [];
  return planOf(people, arrivals).map((round) =>
    round.map(({ number, from, drawn, late }) => {
      const seats = [...from.map((feeder) => winners[feeder]), ...drawn, ...late];
      const own = played.filter(({ table }) => table === number);
      const state = seats.every((person) => person !== null)
        ? playOut(seats, late, left, own)
        : { games: [], contenders: [], next: null, winner: null };
      winners[number] = state.winner;
      return { number, from, seats, late, ...state };
    }),
  );
}

/** Where a latecomer can sit without changing a game that has `begun`, or a later one that could have. */
export function openSeats(
  rounds: readonly BracketTable<unknown>[][],
  begun: readonly number[],
): Omit<Arrival, "person">[] {
  const [first, ...later] = rounds;
  const hasRoom = ({ number, seats }: BracketTable<unknown>): boolean =>
    seats.length < MOST_SEATS && !begun.includes(number);
  const waiting = later.flat().filter(({ seats }) => seats.includes(null));
  const open = first
    .filter(hasRoom)
    .filter(({ number, next }) => next || waiting.some(({ from }) => from.includes(number)))
    .map(({ number }) => ({ table: number }));
  const into = waiting.find(hasRoom)?.number;
  const canGrow = later.length === 0 ? first[0].next : into;
  return canGrow ? [...open, { table: rounds.flat().length + 1, into }] : open;
}
