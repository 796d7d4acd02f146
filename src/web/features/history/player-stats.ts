import { type Title, titlesOf } from "../../../ledger/champions.js";
import type { Ledger, Played, Seat } from "../../../ledger/ledger.js";
import { personOf } from "../../../ledger/people.js";
import { type Standings, standingsOf } from "../../../ledger/standings.js";
import { atOnce } from "../../../ledger/steps.js";
import type { BotLevel } from "../../../rules/players.js";
import { nameKey } from "../../../rules/players.js";
import type { Unit } from "../../../solver/goal.js";
import type { KeptGame } from "../../device/ledger/kept-games.js";

/** One player's results under one set of rules. Scores are those of single turns. */
export interface PlayerStats {
  player: string;
  name: string;
  bot: BotLevel | null;
  rulesKey: string;
  ruleChanges: Played["ruleChanges"];
  games: number;
  /** The games with a rival, which are the only ones that can be won. */
  contests: number;
  wins: number;
  turns: number;
  points: number;
  best: number | null;
  boxesShut: number;
  /** In the order of the games given. */
  played: { kept: KeptGame; seat: Seat }[];
}

/** Error per decision over time, in one unit. */
export interface Trend {
  unit: Unit;
  exact: boolean;
  /** Runs of games, oldest first. */
  runs: { from: number; to: number; games: number; error: number }[];
  /** Over the older and the newer half of the games. A single game has no older half. */
  earlier: number | null;
  lately: number;
}

const MAX_RUNS = 12;

const UNITS = ["points", "chance", "chips"] as const;

/** A level is of recent play: the latest games that have this many decisions between them. */
const LEVEL_DECISIONS = 200;

/** Two seats of one person in a game, which a record may have, as one. */
function joinSeats(one: Seat, other: Seat): Seat {
  const joined = { ...one, won: one.won || other.won, best: lower(one.best, other.best) };
  for (const count of ["scored", "turns", "boxesShut", "decisions", "cost"] as const) {
    joined[count] += other[count];
  }
  return joined;
}

function lower(one: number | null, other: number | null): number | null {
  return one === null || (other !== null && other < one) ? other : one;
}

/** The name that a seat's player has now. */
function nameIn(ledger: Ledger, { person, name }: Seat): string {
  return person ? personOf(ledger, person).name : name;
}

/** Tells players apart: people by id, and computers by level and name. */
function playerKeys(ledger: Ledger): (seat: Seat) => string {
  // The same few players come up in thousands of games.
  const keys = new Map<number | string, string>();
  return ({ person, bot, name }) => {
    const seen = person ?? `${bot}:${name}`;
    let key = keys.get(seen);
    if (key === undefined) {
      key = person ? String(personOf(ledger, person).id) : `${bot}:${nameKey(name)}`;
      keys.set(seen, key);
    }
    return key;
  };
}

/** A game's seats, with one for each player. */
function seatsOnce({ seats }: Played, keyOf: (seat: Seat) => string): readonly Seat[] {
  if (seats.length === 1 || new Set(seats.map(keyOf)).size === seats.length) return seats;
  const players = new Map<string, Seat>();
  for (const seat of seats) {
    const earlier = players.get(keyOf(seat));
    players.set(keyOf(seat), earlier ? joinSeats(earlier, seat) : seat);
  }
  return [...players.values()];
}

/** The figures of each player under each set of rules, in the order in which they first appear. */
export function statsByPlayer(ledger: Ledger, games: readonly KeptGame[]): PlayerStats[] {
  const keyOf = playerKeys(ledger);
  const allStats = new Map<string, PlayerStats>();
  for (const kept of games) {
    const { rulesKey, ruleChanges, seats } = kept.game;
    for (const seat of seatsOnce(kept.game, keyOf)) {
      const player = keyOf(seat);
      const key = `${rulesKey} ${player}`;
      let stats = allStats.get(key);
      if (!stats) {
        const counts = { games: 0, contests: 0, wins: 0, turns: 0, points: 0, boxesShut: 0 };
        const [name, { bot }] = [nameIn(ledger, seat), seat];
        stats = { player, name, bot, rulesKey, ruleChanges, ...counts, best: null, played: [] };
        allStats.set(key, stats);
      }
      stats.games++;
      if (seats.length > 1) stats.contests++;
      if (seats.length > 1 && seat.won) stats.wins++;
      stats.turns += seat.turns;
      stats.points += seat.scored;
      stats.boxesShut += seat.boxesShut;
      stats.best = lower(stats.best, seat.best);
      stats.played.push({ kept, seat });
    }
  }
  return [...allStats.values()];
}

/** The first person who played on this device: an online rival played on another. */
export function firstOwnPlayer(allStats: readonly PlayerStats[]): PlayerStats | undefined {
  return allStats.find(({ bot, played: [{ kept, seat }] }) => {
    const { ownSeat, seats } = kept.game;
    return ownSeat === undefined ? !bot : seats[ownSeat] === seat;
  });
}

function counted(games: readonly KeptGame[], keyOf: (seat: Seat) => string): Played[] {
  return games.map(({ game }) => {
    const seats = seatsOnce(game, keyOf);
    return seats === game.seats ? game : { ...game, seats };
  });
}

/** The standings over these games, of the same players as `statsByPlayer` tells apart. */
export function standingsIn(
  ledger: Ledger,
  games: readonly KeptGame[],
  nameOf: (player: string) => string,
): Standings<string> {
  const keyOf = playerKeys(ledger);
  return atOnce(standingsOf(counted(games, keyOf), keyOf, nameOf));
}

/** The past months and years that have a champion. */
export function titlesIn(ledger: Ledger, games: readonly KeptGame[]): Title<string>[] {
  const keyOf = playerKeys(ledger);
  return atOnce(titlesOf(counted(games, keyOf), keyOf, { now: Date.now() }));
}

function errorOf(played: PlayerStats["played"]): number {
  const sum = (field: "cost" | "decisions"): number =>
    played.reduce((total, { seat }) => total + seat[field], 0);
  return sum("cost") / sum("decisions");
}

/** A trend for each unit that has decisions: points alone, and chances or chips in company. */
export function trendsOf(stats: PlayerStats): Trend[] {
  const decided = stats.played
    .filter(({ seat }) => seat.decisions > 0)
    .sort((a, b) => a.kept.finishedAt - b.kept.finishedAt);
  return UNITS.flatMap((unit) => {
    const played = decided.filter(({ kept }) => kept.game.unit === unit);
    if (played.length === 0) return [];
    const count = Math.min(MAX_RUNS, played.length);
    const edge = (run: number): number => Math.floor((run * played.length) / count);
    const runs = Array.from({ length: count }, (_, run) => {
      const games = played.slice(edge(run), edge(run + 1));
      const [from, to] = [games[0], games[games.length - 1]].map(({ kept }) => kept.finishedAt);
      return { from, to, games: games.length, error: errorOf(games) };
    });
    const half = Math.floor(played.length / 2);
    return {
      unit,
      exact: played.every(({ kept }) => kept.game.exact),
      runs,
      earlier: half > 0 ? errorOf(played.slice(0, half)) : null,
      lately: errorOf(played.slice(half)),
    };
  });
}

/** The games for a level. Units cannot be added up, so it takes the one with most decisions lately. */
export function latestDecided({ played }: PlayerStats): {
  unit: Unit;
  games: KeptGame[];
  decisions: number;
} {
  const samples = UNITS.map((unit) => ({ unit, games: [] as KeptGame[], decisions: 0 }));
  for (const { kept, seat } of played) {
    const sample = samples.find(({ unit }) => unit === kept.game.unit);
    if (!sample || seat.decisions === 0) continue;
    sample.games.push(kept);
    sample.decisions += seat.decisions;
    if (sample.decisions >= LEVEL_DECISIONS) break;
  }
  return samples.sort((a, b) => b.decisions - a.decisions)[0];
}

export function seatsOf(ledger: Ledger, { seats }: Played, player: string): number[] {
  const keyOf = playerKeys(ledger);
  return seats.flatMap((seat, index) => (keyOf(seat) === player ? index : []));
}
