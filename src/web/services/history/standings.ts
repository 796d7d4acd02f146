import type { BotLevel } from "../../../rules/players.js";
import type { Unit } from "../../../solver/goal.js";
import type { SeatSummary, Summary } from "../storage/history/summary.js";

/** One player's results under one set of rules. Scores are those of single turns. */
export interface Standing {
  player: string;
  name: string;
  bot: BotLevel | null;
  rulesKey: string;
  rulesName: string;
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

/** A computer is not the person of the same name, but two spellings of é are one name. */
function playerKey({ name, bot }: SeatSummary): string {
  return `${bot ?? ""}:${name.normalize()}`;
}

/** A standing for each player and set of rules, in the order in which they first appear. */
export function standingsOf(games: readonly Summary[]): Standing[] {
  const standings = new Map<string, Standing>();
  for (const game of games) {
    const { rulesKey, rulesName, seats } = game;
    for (const seat of seats) {
      const player = playerKey(seat);
      const key = `${rulesKey} ${player}`;
      let standing = standings.get(key);
      if (!standing) {
        const counts = { games: 0, contests: 0, wins: 0, turns: 0, points: 0, boxesShut: 0 };
        const { name, bot } = seat;
        standing = { player, name, bot, rulesKey, rulesName, ...counts, best: null, played: [] };
        standings.set(key, standing);
      }
      standing.games++;
      if (seats.length > 1) standing.contests++;
      if (seats.length > 1 && seat.won) standing.wins++;
      standing.turns += seat.turns;
      standing.points += seat.total;
      standing.boxesShut += seat.boxesShut;
      if (seat.best !== null) standing.best = Math.min(seat.best, standing.best ?? Infinity);
      standing.played.push({ game, seat });
    }
  }
  return [...standings.values()];
}

function errorOf(played: Standing["played"]): number {
  const sum = (field: "cost" | "decisions"): number =>
    played.reduce((total, { seat }) => total + seat[field], 0);
  return sum("cost") / sum("decisions");
}

/** A trend for each unit that has decisions: points alone, and chances or chips in company. */
export function trendsOf(standing: Standing): Trend[] {
  const decided = standing.played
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
