import { isUnforced } from "../coach/grade.js";
import { reviewGame } from "../coach/review.js";
import { type GameRecord, isCovered } from "../record/record.js";
import { sumOf } from "../rules/box/tiles.js";
import type { Judged, Judgement } from "./changes.js";

/** Solves the match, which can take seconds. Moves that a computer made for a player are left out. */
function judge(record: GameRecord): Judgement {
  const { unit, exact, steps } = reviewGame(record, "win");
  const decided = steps.filter(
    ({ action, grade }) => isUnforced(grade) && !isCovered(record.actions[action]),
  );
  const seats = record.players.map((_, seat) => {
    const costs = decided.filter((step) => step.seat === seat).map(({ cost }) => cost);
    return { decisions: costs.length, cost: sumOf(costs) };
  });
  return { unit, exact, seats };
}

/** Judges the first of these games, and then more for as long as there is time. */
export function judgeGames(
  games: Iterable<{ position: number; record: GameRecord }>,
  hasTime: () => boolean,
): Judged {
  const judged: Judged["games"][number][] = [];
  for (const { position, record } of games) {
    judged.push({ position, ...judge(record) });
    if (!hasTime()) break;
  }
  return { type: "judged", games: judged };
}
