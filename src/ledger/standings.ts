// Standings, for a group and for the history on one device.
import type { Unit } from "../solver/goal.js";
import { eachInSteps, type Steps } from "./steps.js";

/** What standings need to know of one player's game. */
export interface CountedSeat {
  readonly won: boolean;
  readonly turns: number;
  readonly scored: number;
  readonly best: number | null;
  readonly boxesShut: number;
  readonly decisions: number;
  readonly cost: number;
}

export interface CountedGame<Seat extends CountedSeat = CountedSeat> {
  readonly finishedAt: number;
  /** Equal for games whose turns can be compared. */
  readonly boxKey: string;
  readonly seats: readonly Seat[];
  /** What `cost` counts. Null until the game has been judged. */
  readonly unit: Unit | null;
  readonly exact: boolean;
}

export interface Standing<Id> {
  player: Id;
  name: string;
  /** From 1, by extra wins, then wins, then average. Equals share one. Null after too few games. */
  rank: number | null;
  games: number;
  /** The games with a rival, which are the only ones that can be won. */
  contests: number;
  wins: number;
  /** What an equal player would win at those tables: each game's winners over its seats. */
  expectedWins: number;
  /** Wins less those expected. */
  extraWins: number;
  winRate: number | null;
  /** Contests won in a row: up to the latest, and at most. */
  streak: number;
  bestStreak: number;
  boxesShut: number;
  /** This and the rest are of the most played box alone. Scores are those of single turns. */
  turns: number;
  average: number | null;
  best: number | null;
  decisions: number;
  /** Per decision, in the standings' `errorUnit`. */
  error: number | null;
}

export interface Standings<Id> {
  /** By rank, and then those without one, most active first. */
  players: Standing<Id>[];
  games: number;
  /** What a rank takes. Games alone count only where nobody has had a rival. */
  toRank: { count: number; kind: "contests" | "games" };
  /** How far the first is ahead of the second, in extra wins. Null without two ranked rivals. */
  lead: { leader: Id; runnerUp: Id; margin: number; withinChance: boolean } | null;
  /** Whether games on other boxes were left out of averages and errors. */
  hasOtherBoxes: boolean;
  /** The unit in which most decisions were judged. */
  errorUnit: Unit | null;
  /** False if any error rests on an estimate. */
  errorsExact: boolean;
}

type Tally<Id> = Omit<Standing<Id>, "rank" | "extraWins" | "winRate" | "average" | "error"> & {
  points: number;
  cost: number;
};

type Unranked = Omit<Standing<unknown>, "rank">;

/** Equal players get this many standard deviations apart one time in twenty. */
const BEYOND_CHANCE = 1.96;

/** A rank takes this many games, or this part of the most active player's, whichever is fewer. */
const TO_RANK = { games: 10, part: 5 };

function newTally<Id>(player: Id, name: string): Tally<Id> {
  return {
    player,
    name,
    games: 0,
    contests: 0,
    wins: 0,
    expectedWins: 0,
    streak: 0,
    bestStreak: 0,
    boxesShut: 0,
    turns: 0,
    points: 0,
    best: null,
    decisions: 0,
    cost: 0,
  };
}

const ratio = (sum: number, count: number): number | null => (count > 0 ? sum / count : null);

/** So that sums of thirds in different orders are equal. */
const rounded = (wins: number): number => Math.round(wins * 1e6) / 1e6;

function winChance({ seats }: CountedGame): number {
  return seats.reduce((winners, { won }) => winners + Number(won), 0) / seats.length;
}

/** What was played on one box. */
interface Box {
  games: number;
  readonly decisions: Map<Unit | null, number>;
  /** The units in which some error rests on an estimate. */
  readonly estimated: Set<Unit | null>;
}

function countBox(boxes: Map<string, Box>, { boxKey, seats, unit, exact }: CountedGame): void {
  let box = boxes.get(boxKey);
  if (!box) {
    box = { games: 0, decisions: new Map(), estimated: new Set() };
    boxes.set(boxKey, box);
  }
  box.games++;
  if (!exact) box.estimated.add(unit);
  if (unit === null) return;
  const decisions = seats.reduce((sum, seat) => sum + seat.decisions, 0);
  if (decisions > 0) box.decisions.set(unit, (box.decisions.get(unit) ?? 0) + decisions);
}

function heaviest<Key, Value>(
  all: Iterable<[Key, Value]>,
  weightOf: (value: Value) => number,
): [Key, Value] | [] {
  return [...all].sort((a, b) => weightOf(b[1]) - weightOf(a[1]))[0] ?? [];
}

function countContest(tally: Tally<unknown>, won: boolean, chance: number): void {
  tally.contests++;
  tally.wins += Number(won);
  tally.expectedWins += chance;
  tally.streak = won ? tally.streak + 1 : 0;
  tally.bestStreak = Math.max(tally.bestStreak, tally.streak);
}

function countTurns(tally: Tally<unknown>, seat: CountedSeat, isJudged: boolean): void {
  tally.turns += seat.turns;
  tally.points += seat.scored;
  if (seat.best !== null) tally.best = Math.min(seat.best, tally.best ?? Infinity);
  if (!isJudged) return;
  tally.decisions += seat.decisions;
  tally.cost += seat.cost;
}

function compare(a: Unranked, b: Unranked): number {
  const average = ({ average }: Unranked): number => average ?? Number.MAX_VALUE;
  return b.extraWins - a.extraWins || b.wins - a.wins || average(a) - average(b);
}

/** Sorts by `order`, and numbers from 1. Those that it cannot tell apart share a rank. */
export function ranked<Row>(
  rows: readonly Row[],
  order: (a: Row, b: Row) => number,
): (Row & { rank: number })[] {
  let rank = 0;
  return rows.toSorted(order).map((row, index, sorted) => {
    if (index === 0 || order(sorted[index - 1], row) !== 0) rank = index + 1;
    return { ...row, rank };
  });
}

/** Holds the lead against how far apart two equal players would drift at the same tables. */
function* leadOf<Seat extends CountedSeat, Id>(
  [first, second]: readonly Standing<Id>[],
  games: readonly CountedGame<Seat>[],
  playerOf: (seat: Seat) => Id | null,
): Steps<Standings<Id>["lead"]> {
  if (!second?.contests) return null;
  let variance = 0;
  yield* eachInSteps(games, (game) => {
    let present = 0;
    for (const seat of game.seats) {
      const player = playerOf(seat);
      if (player === first.player || player === second.player) present++;
    }
    if (present === 0) return;
    const chance = winChance(game);
    // At one table, either's win is the other's loss, which widens the gap further.
    const shared = present === 2 ? 2 / (game.seats.length - 1) : 0;
    variance += chance * (1 - chance) * (present + shared);
  });
  const margin = rounded(first.extraWins - second.extraWins);
  // Wins come whole. Taking one off keeps the normal curve honest over a few games.
  const withinChance = margin - 1 <= BEYOND_CHANCE * Math.sqrt(variance);
  return { leader: first.player, runnerUp: second.player, margin, withinChance };
}

/** The standings over games in any order. A seat for which `playerOf` gives null has no row. */
export function* standingsOf<Seat extends CountedSeat, Id>(
  games: readonly CountedGame<Seat>[],
  playerOf: (seat: Seat) => Id | null,
  nameOf: (player: Id) => string,
): Steps<Standings<Id>> {
  const [boxes, times] = [new Map<string, Box>(), [] as number[]];
  yield* eachInSteps(games, (game) => {
    countBox(boxes, game);
    times.push(game.finishedAt);
  });
  const [boxKey, box] = heaviest(boxes, ({ games }) => games);
  const [errorUnit = null] = heaviest(box?.decisions ?? [], (decisions) => decisions);
  // A sort cannot pause, so it compares numbers that lie together, and not the games.
  const order = times.map((_, index) => index).sort((a, b) => times[a] - times[b]);

  const tallies = new Map<Id, Tally<Id>>();
  yield* eachInSteps(order, (index) => {
    const game = games[index];
    const [chance, isOnBox] = [winChance(game), game.boxKey === boxKey];
    for (const seat of game.seats) {
      const player = playerOf(seat);
      if (player === null) continue;
      let tally = tallies.get(player);
      if (!tally) {
        tally = newTally(player, nameOf(player));
        tallies.set(player, tally);
      }
      tally.games++;
      tally.boxesShut += seat.boxesShut;
      if (game.seats.length > 1) countContest(tally, seat.won, chance);
      if (isOnBox) countTurns(tally, seat, game.unit === errorUnit);
    }
  });

  const rows = [...tallies.values()].map(({ points, cost, ...row }) => ({
    ...row,
    extraWins: rounded(row.wins - row.expectedWins),
    winRate: ratio(row.wins, row.contests),
    average: ratio(points, row.turns),
    error: ratio(cost, row.decisions),
  }));
  const kind = rows.some(({ contests }) => contests > 0) ? "contests" : "games";
  const most = rows.reduce((most, row) => Math.max(most, row[kind]), 0);
  const count = Math.min(TO_RANK.games, Math.ceil(most / TO_RANK.part));
  const players = ranked(
    rows.filter((row) => row[kind] >= count),
    compare,
  );
  const others = rows
    .filter((row) => row[kind] < count)
    .sort((a, b) => b[kind] - a[kind] || compare(a, b));
  return {
    players: [...players, ...others.map((row) => ({ ...row, rank: null }))],
    games: games.length,
    toRank: { count, kind },
    lead: yield* leadOf(players, games, playerOf),
    hasOtherBoxes: boxes.size > 1,
    errorUnit,
    errorsExact: !box?.estimated.has(errorUnit),
  };
}
