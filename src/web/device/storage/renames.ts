import { array } from "valibot";
import type { Summary } from "../../../group/summary.js";
import type { GameRecord } from "../../../record/record.js";
import { joinRenames, type Rename, renamerOf, renameSchema } from "../players/renames.js";
import { type Stored, stored } from "./stored.js";

/** Oldest first. */
export const renames: Stored<readonly Rename[]> = stored<readonly Rename[]>(
  "renames",
  array(renameSchema),
  () => [],
);

/** Takes in the renames that are new, and counts them. */
export function addRenames(others: readonly Rename[]): number {
  let added = 0;
  renames.update((own) => {
    const all = joinRenames(own, others);
    added = all.length - own.length;
    return added > 0 ? all : own;
  });
  return added;
}

/** The summaries of games, with the names that their people have now. */
export function renamedSummaries(games: Summary[]): Summary[] {
  if (renames.value.length === 0) return games;
  const rename = renamerOf(renames.value);
  return games.map((game) => ({ ...game, seats: rename(game.seats, game) }));
}

/** A checked record from the history, with the names that its people have now. */
export function withPresentNames(record: GameRecord, finishedAt: number): GameRecord {
  const times = { finishedAt, enteredAt: record.enteredAt };
  return { ...record, players: renamerOf(renames.peek())(record.players, times) };
}
