import { choiceIn, placeOf, rankChoices } from "../coach/choices.js";
import { gradeOfBest, isUnforced } from "../coach/grade.js";
import { positionsOf } from "../coach/positions.js";
import { type GameRecord, isCovered } from "../record/record.js";
import { isWholeTurn } from "../rules/game.js";
import { analyseTurn } from "../solver/analysis.js";
import type { Judged, Judgement } from "./changes.js";

export { limitSolving } from "../solver/match/choose-method.js";

/**
 * A review's costs, without its luck and its reasons. It solves the match, which can take seconds.
 * Moves that a computer made for a player are left out.
 */
function judge(record: GameRecord, mayGoOn: () => boolean): Judgement {
  const positions = positionsOf(record);
  const seats = record.players.map(() => ({ decisions: 0, cost: 0 }));
  let [unit, exact]: [Judgement["unit"], boolean] = [null, true];
  for (const [index, action] of record.actions.entries()) {
    if (!mayGoOn()) return { unit: null, exact: false, seats: [] };
    if (isWholeTurn(action)) continue;
    const before = positions[index];
    const analysis = analyseTurn(before, "win");
    unit ??= analysis.unit;
    exact &&= analysis.exact;
    if (isCovered(action)) continue;
    const choices = rankChoices(analysis, before);
    const { cost } = choices[placeOf(choiceIn(action), choices)];
    if (cost > 0 || isUnforced(gradeOfBest(before, choices))) seats[before.seat].decisions++;
    seats[before.seat].cost += cost;
  }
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
