import { isUnforced } from "../coach/grade.js";
import { reviewing } from "../coach/review.js";
import { type GameRecord, isCovered } from "../record/record.js";
import { sumOf } from "../rules/box/tiles.js";
import type { Judged, Judgement } from "./changes.js";

export { limitSolving } from "../solver/match/choose-method.js";

/** Solves the match, which can take seconds. Moves that a computer made for a player are left out. */
function judge(record: GameRecord, mayGoOn: () => boolean): Judgement {
  const run = reviewing(record, "win");
  let review = run.next();
  for (; !review.done; review = run.next()) {
    if (!mayGoOn()) return { unit: null, exact: false, seats: [] };
  }
  const { unit, exact, steps } = review.value;
  const decided = steps.filter(
    ({ action, grade }) => isUnforced(grade) && !isCovered(record.actions[action]),
  );
  const seats = record.players.map((_, seat) => {
    const costs = decided.filter((step) => step.seat === seat).map(({ cost }) => cost);
    return { decisions: costs.length, cost: sumOf(costs) };
  });
  return { unit, exact, seats };
}

/** Judges the first of these games, and then more for as long as there is time. One that may not go on counts for nobody's error. */
export function judgeGames(
  games: Iterable<{ position: number; record: GameRecord }>,
  hasTime: () => boolean,
  mayGoOn: () => boolean = () => true,
): Judged {
  const judged: Judged["games"][number][] = [];
  for (const { position, record } of games) {
    judged.push({ position, ...judge(record, mayGoOn) });
    if (!hasTime()) break;
  }
  return { type: "judged", games: judged };
}
