// Apart from the daily box's dice and streak, which the first screen shows without the solver.
import { type GameRecord, replayRecord } from "../record/record.js";
import { layoutOf } from "../rules/box/layouts.js";
import { NO_TILES, setOf, without } from "../rules/box/tiles.js";
import type { Action } from "../rules/state.js";
import { planFor } from "../solver/turn-plan.js";
import { DAILY_RULES, nextDailyRoll } from "./daily.js";

/** What play for the lowest score does with a day's dice. It cannot see them coming either. */
export function bestDailyPlay(day: string): Action[] {
  const plan = planFor(DAILY_RULES, "score");
  const actions: Action[] = [];
  for (let open = layoutOf(DAILY_RULES).start; open !== NO_TILES; ) {
    const roll = nextDailyRoll(day, actions, plan.rankDice(open)[0].dice);
    actions.push({ roll });
    const [move] = plan.rankMoves(open, roll);
    if (!move) break;
    actions.push({ shut: move.tiles });
    open = without(open, setOf(move.tiles));
  }
  return actions;
}

/**
 * Splits the points by which a try is behind best play. Its errors are what its choices added to the
 * expected score, to a hundredth. Best play makes none, so the rest is the difference in luck.
 */
export function splitGap(record: GameRecord, gap: number): { errors: number; luck: number } {
  const plan = planFor(DAILY_RULES, "score");
  let cost = 0;
  replayRecord(record, ({ open, roll }, action) => {
    if ("roll" in action) {
      const ranked = plan.rankDice(setOf(open));
      cost += ranked[0].value - ranked[Number(ranked[0].dice !== action.roll.length)].value;
    } else if (roll && "shut" in action) {
      const left = without(setOf(open), setOf(action.shut));
      cost += plan.rankMoves(setOf(open), roll)[0].value - plan.prospect(left).value;
    }
  });
  const hundredths = Math.round(100 * Math.max(0, cost));
  return { errors: hundredths / 100, luck: (100 * gap - hundredths) / 100 };
}
