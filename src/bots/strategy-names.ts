import { BOT_LEVELS, type BotLevel } from "../rules/players.js";
import { TURN_GOALS, type TurnGoal } from "../solver/goal.js";

/** A computer opponent's level, or best play toward a goal. For a lone turn `perfect` is `score`. */
export type StrategyName = BotLevel | TurnGoal;

export const STRATEGY_NAMES: readonly StrategyName[] = [...BOT_LEVELS, ...TURN_GOALS];
