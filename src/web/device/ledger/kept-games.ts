import { gameOf, type Ledger, type Played } from "../../../ledger/ledger.js";
import type { GameRecord } from "../../../record/record.js";
import { history } from "./stored-history.js";

/** A game that counts in History. */
export interface KeptGame {
  readonly id: string;
  readonly finishedAt: number;
  readonly game: Played;
}

/** Its record has its people's present names. */
export type RecordedGame = KeptGame & { readonly record: GameRecord };

/** Newest first. */
export function keptGames({ results }: Pick<Ledger, "results">): KeptGame[] {
  const kept: KeptGame[] = [];
  for (const result of results) {
    const game = gameOf(result);
    if (game) kept.push({ id: result.id, finishedAt: game.finishedAt, game });
  }
  return kept.reverse().sort((a, b) => b.finishedAt - a.finishedAt);
}

/** None if storage is blocked. */
export function readKeptGames(): Promise<KeptGame[]> {
  return history.read().then(keptGames, () => []);
}

/** Leaves out those that are damaged. */
export async function withRecords(games: readonly KeptGame[]): Promise<RecordedGame[]> {
  if (games.length === 0) return [];
  const records = await history.recordsOf(games.map(({ game }) => game));
  return records.flatMap((record, index) => (record ? { ...games[index], record } : []));
}
