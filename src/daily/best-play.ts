// Apart from the daily box's dice and streak, which the first screen shows without the solver.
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
