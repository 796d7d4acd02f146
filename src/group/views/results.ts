import type { GameRecord } from "../../record/record.js";
import type { ResultView, SeatView, StandingsView } from "../api.js";
import { personOf } from "../roster.js";
import { standingsOf } from "../standings.js";
import { type Group, type GroupResult, gameOf, type Played } from "../state.js";
import { rulesOf } from "../summary.js";

const PAGE = 50;

const isoTime = (time: number): string => new Date(time).toISOString();

export function seatViews(group: Group, { seats }: Played): SeatView[] {
  return seats.map(({ person, name, bot, won, total, standing }) => {
    const own = person ? personOf(group, person) : { id: null, name };
    return { person: own.id, name: own.name, bot, won, total, standing };
  });
}

export function resultView(group: Group, { changes, ...result }: GroupResult): ResultView {
  return {
    ...result,
    changes: changes.map(({ game, by, ...change }) => ({
      ...change,
      by: by && personOf(group, by).id,
      game: {
        playedAt: isoTime(game.finishedAt),
        rules: rulesOf(game),
        seats: seatViews(group, game),
      },
    })),
  };
}

export function resultsPage(
  group: Group,
  { before = Infinity, id }: { before?: number; id?: string },
): { results: ResultView[]; more: boolean } {
  if (id !== undefined) {
    const found = group.resultsById.get(id);
    return { results: found ? [resultView(group, found)] : [], more: false };
  }
  const end = Math.max(0, Math.min(before - 1, group.results.length));
  const page = group.results.slice(Math.max(0, end - PAGE), end).reverse();
  return { results: page.map((result) => resultView(group, result)), more: end > PAGE };
}

export function withNames(record: GameRecord, seats: readonly SeatView[]): GameRecord {
  const players = record.players.map((player, seat) => ({ ...player, name: seats[seat].name }));
  return { ...record, players };
}

/** Times are in milliseconds. Computers and removed people take their seats, but have no row. */
export function standingsView(
  group: Group,
  { from = -Infinity, to = Infinity, rules }: { from?: number; to?: number; rules?: string },
): StandingsView {
  const games: Played[] = [];
  const byRules = new Map<string, StandingsView["rules"][number]>();
  let [first, last] = [Infinity, -Infinity];
  for (const result of group.results) {
    const game = gameOf(result);
    if (!game) continue;
    const { finishedAt, rulesKey: key } = game;
    first = Math.min(first, finishedAt);
    last = Math.max(last, finishedAt);
    if (finishedAt < from || finishedAt >= to) continue;
    const played = byRules.get(key);
    if (played) played.games++;
    else byRules.set(key, { key, rules: rulesOf(game), games: 1 });
    if (rules === undefined || rules === key) games.push(game);
  }

  const rows = group.people
    .map(({ id }) => personOf(group, id))
    .map(({ id, removed }) => (removed ? null : id));
  const standings = standingsOf(games, ({ person }) => person && rows[person - 1]);
  return {
    ...standings,
    players: standings.players.map((row) => ({ ...row, name: personOf(group, row.player).name })),
    rules: [...byRules.values()].sort((a, b) => b.games - a.games),
    span: first <= last ? { first: isoTime(first), last: isoTime(last) } : null,
    unjudged: games.filter(({ position }) => group.unjudged.has(position)).length,
  };
}
