import { type GameResult, gameOf, lastChange, type Role } from "../../ledger/ledger.js";
import { rulesOf } from "../../ledger/summary.js";
import { resultView } from "../../ledger/views.js";
import { DEFAULT_RULES, type Rules } from "../../rules/settings.js";
import type { GroupResultView, LastImport } from "../api.js";
import { type Group, readerOf } from "../state.js";

/** A page ends sooner where results have many seats, in many versions. */
const PAGE = { results: 50, seats: 2000 };

export function groupResultView(group: Group, role: Role, result: GameResult): GroupResultView {
  return { ...resultView(readerOf(group, role), result), heat: group.heats.get(result) ?? null };
}

export function resultsPage(
  group: Group,
  role: Role,
  { before = Infinity, id }: { before?: number; id?: string },
): { results: GroupResultView[]; more: boolean } {
  const view = (result: GameResult): GroupResultView => groupResultView(group, role, result);
  if (id !== undefined) {
    const found = group.resultsById.get(id);
    return { results: found ? [view(found)] : [], more: false };
  }
  const end = Math.max(0, Math.min(before - 1, group.results.length));
  const results: GroupResultView[] = [];
  let seats = 0;
  for (const result of group.results.slice(Math.max(0, end - PAGE.results), end).reverse()) {
    if (seats >= PAGE.seats) break;
    results.push(view(result));
    for (const { game } of result.changes) seats += game.seats.length;
  }
  return { results, more: end > results.length };
}

/** The rules of the latest game whose players chose them: a daily box and a play-off have their own. */
export function usualRules(group: Group): Rules {
  const latest = group.results.findLast((result) => {
    const game = gameOf(result);
    return game && !game.daily && !group.heats.get(result)?.game;
  });
  const game = latest && gameOf(latest);
  return game ? rulesOf(game) : DEFAULT_RULES;
}

export function lastImport({ resultsByBatch }: Group): LastImport | undefined {
  for (const [batch, results] of [...resultsByBatch].reverse()) {
    const [first] = results;
    if (!first || lastChange(first).role !== "organiser") continue;
    return { batch, at: lastChange(first).at, games: results.size };
  }
  return undefined;
}
