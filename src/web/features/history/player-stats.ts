import type { SeatSummary, Summary } from "../../../group/summary.js";
import { type Standings, standingsOf } from "../../../ledger/standings.js";
import type { BotLevel } from "../../../rules/players.js";
import { nameKey } from "../../../rules/players.js";
import type { Unit } from "../../../solver/goal.js";

/** One player's results under one set of rules. Scores are those of single turns. */
export interface PlayerStats {
  player: string;
  name: string;
  bot: BotLevel | null;
  rulesKey: string;
  ruleChanges: Summary["ruleChanges"];
  games: number;
  /** The games with a rival, which are the only ones that can be won. */
  contests: number;
  wins: number;
  turns: number;
  points: number;
  best: number | null;
  boxesShut: number;
  /** In the order of the games given. */
  played: { game: Summary; seat: SeatSummary }[];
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

/** Two seats of one person in a game, which a record may have, as one. */
function joinSeats(one: SeatSummary, other: SeatSummary): SeatSummary {
  const joined = { ...one, won: one.won || other.won, best: lower(one.best, other.best) };
  for (const count of ["total", "turns", "boxesShut", "decisions", "cost"] as const) {
    joined[count] += other[count];
  }
  return joined;
}

function lower(one: number | null, other: number | null): number | null {
  return one === null || (other !== null && other < one) ? other : one;
}

/** A player's `nameKey` and kind. A computer is not the person of the same name. */
export function playerKey(bot: BotLevel | null, key: string): string {
  return `${bot ?? ""}:${key}`;
}

/** A game's seats by player. */
function seatsByPlayer(
  { seats }: Summary,
  nameKeys: Map<string, string>,
): Map<string, SeatSummary> {
  const players = new Map<string, SeatSummary>();
  for (const seat of seats) {
    const { name, bot } = seat;
    if (!nameKeys.has(name)) nameKeys.set(name, nameKey(name));
    const player = playerKey(bot, nameKeys.get(name) as string);
    const earlier = players.get(player);
    players.set(player, earlier ? joinSeats(earlier, seat) : seat);
  }
  return players;
}

/** The figures of each player under each set of rules, in the order in which they first appear. */
export function statsByPlayer(games: readonly Summary[]): PlayerStats[] {
  // The same few names come up in thousands of games.
  const nameKeys = new Map<string, string>();
  const allStats = new Map<string, PlayerStats>();
  for (const game of games) {
    const { rulesKey, ruleChanges, seats } = game;
    for (const [player, seat] of seatsByPlayer(game, nameKeys)) {
      const key = `${rulesKey} ${player}`;
      let stats = allStats.get(key);
      if (!stats) {
        const counts = { games: 0, contests: 0, wins: 0, turns: 0, points: 0, boxesShut: 0 };
        const { name, bot } = seat;
        stats = { player, name, bot, rulesKey, ruleChanges, ...counts, best: null, played: [] };
        allStats.set(key, stats);
      }
      stats.games++;
      if (seats.length > 1) stats.contests++;
      if (seats.length > 1 && seat.won) stats.wins++;
      stats.turns += seat.turns;
      stats.points += seat.total;
      stats.boxesShut += seat.boxesShut;
      stats.best = lower(stats.best, seat.best);
      stats.played.push({ game, seat });
    }
  }
  return [...allStats.values()];
}

/** The first person who played on this device: an online rival played on another. */
export function firstOwnPlayer(allStats: readonly PlayerStats[]): PlayerStats | undefined {
  return allStats.find(({ bot, played: [{ game, seat }] }) =>
    game.ownSeat === undefined ? !bot : game.seats[game.ownSeat] === seat,
  );
}

/** The standings over these games, of the same players as `statsByPlayer` tells apart. */
export function standingsIn(games: readonly Summary[]): Standings<string> {
  const nameKeys = new Map<string, string>();
  const counted = games.map((game) => ({
    ...game,
    seats: Array.from(seatsByPlayer(game, nameKeys), ([player, seat]) => ({ ...seat, player })),
  }));
  return standingsOf(counted, ({ player }) => player);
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
    .sort((a, b) => a.game.finishedAt - b.game.finishedAt);
  return (["points", "chance", "chips"] as const).flatMap((unit) => {
    const played = decided.filter(({ game }) => game.unit === unit);
    if (played.length === 0) return [];
    const count = Math.min(MAX_RUNS, played.length);
    const edge = (run: number): number => Math.floor((run * played.length) / count);
    const runs = Array.from({ length: count }, (_, run) => {
      const games = played.slice(edge(run), edge(run + 1));
      const [from, to] = [games[0], games[games.length - 1]].map(({ game }) => game.finishedAt);
      return { from, to, games: games.length, error: errorOf(games) };
    });
    const half = Math.floor(played.length / 2);
    return {
      unit,
      exact: played.every(({ game }) => game.exact),
      runs,
      earlier: half > 0 ? errorOf(played.slice(0, half)) : null,
      lately: errorOf(played.slice(half)),
    };
  });
}
